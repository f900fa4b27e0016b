@cython.final
cdef class Planner:
    cdef int[NUMBERS] links
    cdef int[LONGEST_PLAN] trail, best
    cdef int tiles, double_blank, blank_half, steps, best_length, best_worth
    cdef long long work

    cdef inline void take_hand(self, Table table, int seat) noexcept nogil
    cdef inline void leave_out(self, int one, int other) noexcept nogil
    cdef inline void search(self, int start, int steps) noexcept nogil
    cdef inline int best_pips(self) noexcept nogil
    @cython.locals(is_last=bint)
    cdef void _extend(self, int end, int length, int worth) noexcept nogil
    cdef inline void _keep(self, int length, int worth) noexcept nogil


@cython.final
cdef class Plans:
    cdef int chain[SEATS][LONGEST_PLAN]
    cdef int links[SEATS][NUMBERS]
    cdef int[SEATS] length, pips
    cdef int spoiled

    cdef inline void copy_seat(self, int seat, Plans other) noexcept nogil
    cdef void adopt(self, Table table, int seat, Planner planner) noexcept nogil
    cdef inline void refresh(self, Table table, int seat, Planner planner, int steps) noexcept nogil
    cdef inline int next_number(self, int seat) noexcept nogil
    cdef inline void note_lay(self, Table table, int train, int number) noexcept nogil


cpdef list plan_for(Table table, int seat, int steps)
