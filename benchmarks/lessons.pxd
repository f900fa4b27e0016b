@cython.final
cdef class Lessons:
    cdef Judge judge
    cdef Table rules
    cdef Dealer shuffler
    cdef Playout game, trial
    cdef int hand_size
    cdef bint hunt
    cdef int[MOST_LAYS] moves
    cdef double[MOST_LAYS] favour
    cdef double rows[MOST_LAYS][CENTRED]
    cdef readonly double sums[SITUATIONS][CENTRED][CENTRED]

    cpdef double play(self, int rounds, bint learn)
    cdef double _lead(self, Table table)
    cdef void _deal(self)
    cdef void _study(self)
