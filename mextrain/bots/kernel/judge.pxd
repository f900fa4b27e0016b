cdef int band(int tiles) noexcept nogil


@cython.final
cdef class Judge:
    cdef int weights[SITUATIONS][FEATURES]
    cdef Planner planner
    cdef Network network
    cdef int[FEATURES] features
    cdef int[MOST_LAYS] moves, ratings
    cdef int situation, leader, lay_count

    @cython.locals(plans=Plans)
    cpdef list rate_all(self, Table table, int steps)
    cdef int best_lay(self, Table table, Plans plans, int trains, int steps) noexcept nogil
    cdef void survey(self, Table table, Plans plans) noexcept nogil
    @cython.locals(rating=int)
    cdef int rate(self, Table table, Plans plans, int train, int number, int steps) noexcept nogil
    cdef inline int _unseen(self, Table table, int number) noexcept nogil
    @cython.locals(own=bint)
    cdef inline void _describe_plan(
        self, Table table, Plans plans, int train, int number, int steps
    ) noexcept nogil
    @cython.locals(holds=int)
    cdef inline void _describe_hand(self, Table table, Plans plans, int train, int number) noexcept nogil
    cdef inline void _describe_double(self, Table table, Plans plans, int train, int number) noexcept nogil
    cdef inline void _describe_shared_end(
        self, Table table, Plans plans, int train, int number
    ) noexcept nogil
