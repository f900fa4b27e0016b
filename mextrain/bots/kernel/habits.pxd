@cython.final
cdef class Habits:
    cdef BitRound table
    cdef Plans plans
    cdef ChainFinder planner
    cdef public int steps, most
    cdef double mixes[MANNERS][HABITS]
    cdef double priors[SEATS][MANNERS]
    cdef int choices[SEATS][TILES][CHOICE_FIELDS]
    cdef int[SEATS] choice_count
    cdef int slots[SEATS][TILES]
    cdef double[HABITS] by_habit
    cdef double[MANNERS] by_manner

    cpdef describe(self, int seat, list choices, list priors)
    @cython.locals(arrived=int)
    cdef double likelihood(self, int seat, double floor) noexcept nogil
    cdef inline double _weigh_manners(self) noexcept nogil
    @cython.locals(at_home=int, skips_double=bint)
    cdef inline bint _explain(self, int seat, int place) noexcept nogil
    @cython.locals(may_follow=bint, follows=double, sheds=bint, sheds_most=bint, must_follow=bint)
    cdef inline void _explain_by_plan(self, int seat, int place, int weight) noexcept nogil
    @cython.locals(reached=int, waiting=int)
    cdef inline double _chance_of_following(self, int end, int number) noexcept nogil
    cdef inline void _note_lay(self, int joint, int number, bint at_home) noexcept nogil
    @cython.locals(blank=int)
    cdef inline int _heaviest_of(self, int end, int numbers) noexcept nogil
