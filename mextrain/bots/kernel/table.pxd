@cython.final
cdef class BitRound:
    cdef public int players, numbers, engine, rules, seated, starter
    cdef public int double_blank, blank_half, out_bonus
    cdef public int links[SEATS][NUMBERS]
    cdef public int[SEATS] holds, count, pips, lacks, draws_from
    cdef public int[TRAINS] end, open_doubles
    cdef public int[NUMBERS] unlaid
    cdef public int open_count, marked, started, opened, turns_ended
    cdef public int[TILES] boneyard
    cdef public int boneyard_size, boneyard_left, turn, must_cover
    cdef public bint has_laid, has_drawn, just_drew, someone_out

    cdef void copy_rules(self, BitRound other) noexcept nogil
    cdef void copy_position(self, BitRound other) noexcept nogil
    cdef inline bint has(self, int rule) noexcept nogil
    @cython.locals(later=int)
    cdef inline int after(self, int seat) noexcept nogil
    cdef inline int side(self, int seat, int rule) noexcept nogil
    cdef inline int rivals(self, int seat) noexcept nogil
    @cython.locals(side=int, pips=int)
    cpdef int score(self, int seat) noexcept nogil
    cdef inline bint opens_at_once(self) noexcept nogil
    cdef inline bint may_stop_on_double(self) noexcept nogil
    cdef inline int weight(self, int one, int other) noexcept nogil
    cdef inline int unseen_by(self, int seat, int number) noexcept nogil
    cpdef void give(self, int seat, int one, int other) noexcept nogil
    cdef inline int targets(self, int seat, int must_cover) noexcept nogil
    cdef inline int _mexican(self) noexcept nogil
    cdef inline int ends(self, int trains) noexcept nogil
    cdef inline bint may_say_done(self) noexcept nogil
    cdef inline int move_without_tile(self) noexcept nogil
    cpdef bint starts_late_opening(self, int train) noexcept nogil
    cpdef void play(self, int move) noexcept nogil
    cdef inline int draw(self) noexcept nogil
    @cython.locals(is_open_double=bint, in_opening=bint, owes_tile=bint)
    cdef inline void lay(self, int train, int number) noexcept nogil
    cdef inline void _note_nothing_fits(self) noexcept nogil
    cdef inline void take(self, int seat, int one, int other) noexcept nogil
    cdef inline void _close_doubles(self, int covered) noexcept nogil
    cdef inline int _binding_double(self, int seat) noexcept nogil
    cdef inline void _end_turn(self) noexcept nogil
    cdef bint _nobody_can_lay(self) noexcept nogil
