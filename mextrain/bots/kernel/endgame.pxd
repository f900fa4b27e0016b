@cython.final
cdef class Memory:
    cdef long long[_PLACES] keys
    cdef int[_PLACES] least, most
    cdef int bits[NUMBERS][NUMBERS]

    cdef void _number_tiles(self, BitRound start)
    @cython.locals(key=cython.longlong, lows=int)
    cdef inline long long key(self, BitRound table) noexcept nogil
    @cython.locals(place=int)
    cdef inline void learn(self, long long key, int least, int most) noexcept nogil


@cython.final
cdef class Endgame:
    cdef Memory memory
    cdef BitRound table
    cdef Endgame below
    cdef int[MOST_LAYS] moves, promise
    cdef int seat, move_count
    cdef public int steps

    cpdef int margin(self, BitRound table)
    @cython.locals(key=cython.longlong, place=int)
    cdef int _margin_within(self, int least, int most) noexcept nogil
    cdef inline int _best_within(self, int least, int most) noexcept nogil
    @cython.locals(promise=int)
    cdef inline void _list_moves(self) noexcept nogil
    cdef inline void _insert(self, int move, int promise) noexcept nogil
