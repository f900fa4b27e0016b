cdef int _hand_band(int tiles) noexcept nogil
cdef int _unseen_band(int tiles) noexcept nogil
cdef int _outs_band(int tiles) noexcept nogil


@cython.final
cdef class Weights:
    cdef public float first[INPUTS][HIDDEN]
    cdef public float[HIDDEN] second


@cython.final
cdef class Network:
    cdef Weights weights
    cdef int[MOST_INPUTS] places
    cdef float[MOST_INPUTS] values
    cdef float[HIDDEN] common, hidden
    cdef int[NUMBERS] unseen, unseen_links, spares
    cdef int[SEATS] may_hold
    cdef int[TRAINS] ends
    cdef int input_count, common_count, leader, marked, pips, owed, rivals_pips
    cdef int path, loose, mexican_end, marked_ends, closed_ends

    @cython.locals(rivals=int, tiles=int, covering=int)
    cdef void survey(self, BitRound table, int leader) noexcept nogil
    cdef inline void put(self, int place, int value) noexcept nogil
    @cython.locals(total=float)
    cdef float correction(
        self, BitRound table, ChainFinder left, int train, int number, int steps
    ) noexcept nogil
    @cython.locals(sums=cython.float[HIDDEN], value=float)
    cdef inline void _feed(self, int start) noexcept nogil
    @cython.locals(is_planned=bint, covers=int, cover=int, place=int, other=int)
    cdef inline void _imagine(
        self, BitRound table, ChainFinder left, int train, int number, int steps
    ) noexcept nogil
    cdef inline void _find_spares(self, ChainFinder left, int end) noexcept nogil
    cdef inline int _last(self, BitRound table, ChainFinder left) noexcept nogil
    @cython.locals(most=int)
    cdef inline int _shows(self, int number) noexcept nogil
    cdef inline int _fits(self, ChainFinder left, int number) noexcept nogil
    @cython.locals(loose=int, held=int, is_held=int, doubled=int, place=int, kind=int, others=int, pips=int)
    cdef inline void _describe_numbers(self, BitRound table, ChainFinder left) noexcept nogil
    @cython.locals(kind=int, steps=int, place=int)
    cdef inline void _describe_plan(self, BitRound table, ChainFinder left) noexcept nogil
    @cython.locals(kind=int, met=int, on_marked=int, open_to_it=int, shared=int, wait=int, is_spent=int, chance=int, at_stake=int)
    cdef inline void _describe_others(self, BitRound table, ChainFinder left) noexcept nogil
    @cython.locals(bridges=int)
    cdef inline void _describe_bridges(self, ChainFinder left, int end, int kind) noexcept nogil
    cdef inline int _outs(self, int numbers, int lacked) noexcept nogil
