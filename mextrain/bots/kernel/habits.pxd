@cython.final
cdef class Habits:
    cdef BitRound table
    cdef Plans plans
    cdef ChainFinder planner
    cdef int planned_tiles
    cdef double mixes[MANNERS][HABITS]
    cdef double priors[SEATS][MANNERS]
    cdef int choices[SEATS][TILES][_FIELDS]
    cdef int[SEATS] choice_count
    cdef int slots[SEATS][TILES]
    cdef double[HABITS] by_habit
    cdef double[MANNERS] by_manner

    cpdef describe(self, int seat, list choices, list priors)
    @cython.locals(arrived=int)
    cdef double likelihood(self, int seat, double floor) noexcept nogil
    @cython.locals(at_home=int)
    cdef inline bint _explain(self, int *choice) noexcept nogil
    @cython.locals(follows=double, sheds=double, must_follow=bint)
    cdef inline void _explain_roughly(self, int *choice, int weight, int at_home) noexcept nogil
    @cython.locals(may_follow=bint, follows=double, sheds=bint, sheds_most=bint, must_follow=bint)
    cdef inline void _explain_by_plan(self, int *choice, int weight) noexcept nogil
    cdef inline int _fitting(self, int end, bint spares_only) noexcept nogil
    cdef inline int _count(self, int ends, bint spares_only) noexcept nogil
    @cython.locals(blank=int, most=int)
    cdef inline int _heaviest(self, int ends, bint spares_only) noexcept nogil
    cdef inline double _chance_next(self, int end, int number) noexcept nogil
    cdef inline void _lay(self, int joint, int number, bint at_home) noexcept nogil
