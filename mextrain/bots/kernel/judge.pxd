cdef int band(int tiles) noexcept nogil


@cython.final
cdef class Judge:
    cdef int weights[SITUATIONS][FEATURES]
    cdef ChainFinder planner
    cdef Network network
    cdef int[FEATURES] features
    cdef int[MOST_LAYS] moves, ratings
    cdef int situation, leader, lay_count

    @cython.locals(plans=Plans)
    cpdef list rate_all(self, BitRound table, int steps)
    cdef int best_lay(self, BitRound table, Plans plans, int trains, int steps) noexcept nogil
    cdef void survey(self, BitRound table) noexcept nogil
    @cython.locals(rating=int)
    cdef int rate(self, BitRound table, Plans plans, int train, int number, int steps) noexcept nogil
    cdef inline bint _is_partners(self, BitRound table, int train) noexcept nogil
    cdef inline int _unseen(self, BitRound table, int number) noexcept nogil
    @cython.locals(own=bint)
    cdef inline void _describe_plan(
        self, BitRound table, Plans plans, int train, int number, int steps
    ) noexcept nogil
    @cython.locals(holds=int)
    cdef inline void _describe_hand(self, BitRound table, Plans plans, int train, int number) noexcept nogil
    cdef inline void _describe_double(self, BitRound table, Plans plans, int train, int number) noexcept nogil
    cdef inline void _describe_shared_end(
        self, BitRound table, Plans plans, int train, int number
    ) noexcept nogil
