@cython.final
cdef class Playout:
    cdef Judge judge
    cdef int[SEATS] styles, plan_steps
    cdef BitRound table
    cdef Plans plans
    cdef int passed
    cdef ChainFinder planner

    cdef void start_from(self, BitRound table, Plans plans) noexcept nogil
    cdef void finish(self) noexcept nogil
    cdef void finish_turn_of(self, int seat) noexcept nogil
    cdef inline void play(self, int move) noexcept nogil
    @cython.locals(fitting=int, in_opening=bint)
    cdef inline int next_move(self) noexcept nogil
    @cython.locals(can_follow_plan=bint, is_urgent=bint, kept=int)
    cdef inline int _planners_lay(self, int seat, int trains) noexcept nogil
    cdef inline int _normals_lay(self, int seat, int trains) noexcept nogil
    @cython.locals(dice=int)
    cdef inline int _any_lay(self, int seat, int trains) noexcept nogil
    cdef inline int _heaviest(self, int seat, int trains, bint spares_only) noexcept nogil
    cdef inline void _draw(self) noexcept nogil
