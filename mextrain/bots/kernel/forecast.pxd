@cython.final
cdef class Forecast:
    cdef Network network
    cdef ChainFinder planner

    @cython.locals(lead=double)
    cdef void foretell(self, BitRound table, Plans plans, int seat, double *scores) noexcept nogil
    @cython.locals(leader=int, threat=int, pips=int, spare_pips=int, need=int)
    cdef float lead(self, BitRound table, Plans plans, int seat) noexcept nogil
    cdef inline void _put(self, int place, int value) noexcept nogil
    @cython.locals(length=int, spares=int, fit=int, wait=int, pips=int)
    cdef inline void _describe_rival(
        self, BitRound table, Plans plans, int seat, int rival
    ) noexcept nogil
