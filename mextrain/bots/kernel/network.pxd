cdef int _hand_band(int tiles) noexcept nogil
cdef int _unseen_band(int tiles) noexcept nogil
cdef int _outs_band(int tiles) noexcept nogil


@cython.final
cdef class Weights:
    cdef public float rows[ROWS][HIDDEN]


@cython.final
cdef class Network:
    cdef Weights weights
    cdef int[MOST_INPUTS] places
    cdef float[MOST_INPUTS] values
    cdef float[HIDDEN] zeros, common, hidden, gates
    cdef int[NUMBERS] unseen, unseen_links, spares
    cdef int[SEATS] may_hold
    cdef int[TRAINS] ends
    cdef int input_count, common_count, first_gate, seat, leader, marked, pips, owed
    cdef int rivals_pips, turns, unseen_tiles
    cdef int path, loose, mexican_end, marked_ends, closed_ends

    @cython.locals(rivals=int, tiles=int, covering=int)
    cdef void survey(self, BitRound table, int seat, int leader) noexcept nogil
    cdef inline void put(self, int place, int value) noexcept nogil
    @cython.locals(total=float)
    cdef float correction(
        self, BitRound table, ChainFinder left, int train, int number, int steps
    ) noexcept nogil
    @cython.locals(sums=cython.float[HIDDEN], value=float)
    cdef inline void _feed(self, int start, float *base, float *result) noexcept nogil
    @cython.locals(kind=int)
    cdef inline void _set_gates(self, BitRound table, ChainFinder left, int train) noexcept nogil
    @cython.locals(is_planned=bint, covers=int, cover=int, place=int, other=int)
    cdef inline void _imagine(
        self, BitRound table, ChainFinder left, int train, int number, int steps
    ) noexcept nogil
    cdef inline void _find_ends(self, BitRound table, int train) noexcept nogil
    cdef inline void _find_spares(self, ChainFinder left, int end) noexcept nogil
    cdef inline int _last(self, BitRound table, ChainFinder left) noexcept nogil
    @cython.locals(most=int)
    cdef inline int _shows(self, int number) noexcept nogil
    cdef inline int _fits(self, ChainFinder left, int number) noexcept nogil
    @cython.locals(loose=int, held=int, is_held=int, doubled=int, place=int, kind=int, others=int, pips=int)
    cdef inline void _describe_numbers(self, BitRound table, ChainFinder left) noexcept nogil
    @cython.locals(kind=int, steps=int, place=int, loops=int)
    cdef inline void _describe_plan(self, BitRound table, ChainFinder left) noexcept nogil
    @cython.locals(spares=int, totals=int, leader=int, behind=int)
    cdef inline void _describe_race(self, BitRound table, ChainFinder left) noexcept nogil
    @cython.locals(ends=int, kind=int, unseen=int)
    cdef inline void _describe_shared_ends(self, BitRound table, ChainFinder left) noexcept nogil
    @cython.locals(shared=int, is_owed=int, met=int, before=int, unseen=int, is_spent=int, wait=int)
    @cython.locals(place=int, tiles=int, kind=int, held=int, chance=int, at_stake=int)
    cdef inline void _describe_rivals(self, BitRound table, ChainFinder left) noexcept nogil
    @cython.locals(bridges=int)
    cdef inline void _describe_bridges(self, ChainFinder left, int end, int kind) noexcept nogil
    cdef inline int _outs(self, int numbers, int lacked) noexcept nogil
