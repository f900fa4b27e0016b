@cython.final
cdef class Lessons:
    cdef Judge judge
    cdef BitRound rules
    cdef Dealer shuffler
    cdef Playout game, trial
    cdef int hand_size
    cdef bint hunt
    cdef int[MOST_LAYS] moves, ratings
    cdef double[MOST_LAYS] favour
    cdef double rows[MOST_LAYS][CENTRED]
    cdef readonly double sums[SITUATIONS][CENTRED][CENTRED]
    cdef float[INPUTS + 1][HIDDEN] slopes, momentum, energy
    cdef float[HIDDEN] errors
    cdef double[INPUTS] times_set, input_squares
    cdef public double rate_of_learning
    cdef int waiting, steps

    cpdef set_table(self, BitRound rules, int hand_size, bint hunt)
    cpdef double play(self, int rounds, bint learn)
    cdef double _lead(self, BitRound table)
    cdef void _deal(self)
    cdef int _next_tile(self)
    cdef void _study(self)
    cdef void _add_to_slopes(self, int lays)
    cpdef double scale(self, int place)
    @cython.locals(scale=double, step=double, row=cython.p_float)
    cdef void _descend(self)
    cdef void _add_to_sums(self, int lays, int situation)
