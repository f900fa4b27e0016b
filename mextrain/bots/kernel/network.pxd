@cython.final
cdef class Network:
    cdef public float first[INPUTS][HIDDEN]
    cdef public float[HIDDEN] second
    cdef float[HIDDEN] shared, hidden, lanes
    cdef int[INPUTS] inputs
    cdef int[NUMBERS] unseen
    cdef int leader, doubles, planned_doubles
    cdef bint chain_opening

    cdef void survey(self, BitRound table, Plans plans, int leader) noexcept nogil
    @cython.locals(total=float)
    cdef float correction(self, BitRound table, Plans plans, int train, int number) noexcept nogil
    @cython.locals(active=int, value=float)
    cdef inline void _feed(self, int start, int stop) noexcept nogil
    cdef inline int _wait(self, BitRound table, int seat) noexcept nogil
    cdef inline int _outs(self, int numbers) noexcept nogil
    @cython.locals(shared=int, doubles=int, held=int, ends=int)
    cdef inline void _describe_own_chances(
        self, BitRound table, Plans plans, int train, int number
    ) noexcept nogil
    @cython.locals(marked=int, on_rival=bint)
    cdef inline void _describe_rivals_chances(self, BitRound table, int train, int number) noexcept nogil
