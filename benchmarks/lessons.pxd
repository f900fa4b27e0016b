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
    cdef Forecast forecast
    cdef readonly Pupil rater, forecaster
    cdef double[MOST_NOTED] forecasts

    cpdef set_table(self, BitRound rules, int hand_size, bint hunt)
    cpdef double play(self, int rounds, bint learn)
    cdef double _lead(self, BitRound table)
    cdef void _deal(self)
    cdef int _next_tile(self)
    cdef void _study(self)
    cdef double _outcome(self)
    cdef void _teach_ratings(self, int lays)
    cdef void _note_forecast(self)
    cdef void _teach_forecasts(self)
    cpdef use(self, Forecast forecast)
    cdef void _add_to_sums(self, int lays, int situation)
