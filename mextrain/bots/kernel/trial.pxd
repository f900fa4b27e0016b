@cython.final
cdef class LineSums:
    cdef double[MOST_LINES] latest, sums
    cdef double products[MOST_LINES][MOST_LINES]

    cdef void add(self, int lines) noexcept nogil
    cpdef double total(self, int line)
    cpdef double squared_gaps(self, int one, int other)


@cython.final
cdef class Trial:
    cdef Dealer dealer
    cdef Playout playout
    cdef Plans plans
    cdef int styled
    cdef Forecast forecast
    cdef int[SEATS] totals
    cdef double[SEATS] scores
    cdef double[_WIDEST_GAP] shrinkage
    cdef double decay, pip_worth, sureness, slope
    cdef int moves[MOST_LINES][LONGEST_PLAN]
    cdef int plan[MOST_LINES][LONGEST_PLAN]
    cdef int[MOST_LINES] lengths, plan_length, plan_worth
    cdef int line_count
    cdef readonly LineSums worth, surprise, pips
    cdef readonly int[MOST_LINES] passes, outs
    cdef readonly double[MOST_LINES] slopes

    cpdef set_style(self, int seat, int style, int plan_steps)
    cpdef use(self, Forecast forecast, double sureness)
    cpdef add_line(self, list moves, int steps)
    cpdef run(self, int lines, int deals, bint to_the_end)
    cpdef long long work(self)
    @cython.locals(steps=int)
    cdef void _deal(self) noexcept nogil
    cdef void _play(self, int line) noexcept nogil
    cdef inline void _restore_plan(self, int line) noexcept nogil
    cdef void _finish(self, int line) noexcept nogil
    @cython.locals(least=double, total=double, everyone=double, own=double)
    cdef double _worth(self) noexcept nogil
