@cython.locals(found=int, waiting=int)
cdef int joined_to(int *links, int number) noexcept nogil


@cython.final
cdef class ChainFinder:
    cdef int[NUMBERS] links, tried
    cdef int[LONGEST_PLAN] trail, best
    cdef int tiles, double_blank, blank_half, steps, best_length, best_worth
    cdef long long work

    cdef inline void take_hand(self, BitRound table, int seat) noexcept nogil
    cdef inline void leave_out(self, int one, int other) noexcept nogil
    cdef inline void search(self, int start, int steps) noexcept nogil
    @cython.locals(first=int)
    cdef inline void drop(self, int end, int joint, int number, int pips) noexcept nogil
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
    cdef void adopt(self, BitRound table, int seat, ChainFinder planner) noexcept nogil
    cdef inline void hand_over(self, int seat, ChainFinder planner) noexcept nogil
    cdef inline void refresh(self, BitRound table, int seat, ChainFinder planner, int steps) noexcept nogil
    cdef inline int next_number(self, int seat) noexcept nogil
    cdef inline void note_lay(self, BitRound table, int train, int number) noexcept nogil


cpdef list plan_for(BitRound table, int seat, int steps)
