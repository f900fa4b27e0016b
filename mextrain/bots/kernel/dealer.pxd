@cython.final
cdef class Dealer:
    cdef BitRound known, table
    cdef Habits habits
    cdef long long state
    cdef readonly int seat
    cdef int swaps, unseen_count
    cdef int[TILES] unseen
    cdef int[_TILE_CODES] holder, slot_of, laid_from, laid_before
    cdef int bears_from[SEATS][NUMBERS]
    cdef int[SEATS] slot_count, dealt
    cdef readonly int[SEATS] manners
    cdef double[SEATS] likelihoods

    cpdef describe(self, int seat, list tiles, dict laid, int dealt, list bears_from)
    cpdef settle(self, int first_swaps, int swaps)
    @cython.locals(left=int)
    cdef void deal(self) noexcept nogil
    cdef inline int below(self, int limit) noexcept nogil
    cdef inline double _fraction(self) noexcept nogil
    cdef inline void _put(self, int tile, int seat, int slot) noexcept nogil
    cdef inline void _swap(self, int one, int other) noexcept nogil
    cdef inline bint _may_replace(self, int tile, int other) noexcept nogil
    cdef inline int _replacement(self, int tile) noexcept nogil
    @cython.locals(mended=bint)
    cdef bint _mend(self, bint every_tile) noexcept nogil
    cdef void _stir(self, int swaps) noexcept nogil
    cdef inline int _held(self, int seat) noexcept nogil
    @cython.locals(joint=int)
    cdef inline void _try_detour(self, int one, int other) noexcept nogil
    @cython.locals(is_free=bint, other=int, kept=int)
    cdef inline int _from_boneyard(self, int tile, int old, int new) noexcept nogil
    cdef void _try_swap(self, int one, int other) noexcept nogil
    cdef bint _accepts(self, int seat) noexcept nogil
