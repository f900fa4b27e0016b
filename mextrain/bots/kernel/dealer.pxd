cdef int kind_of(int one, int other, bint is_double) noexcept nogil


@cython.final
cdef class Dealer:
    cdef BitRound known, table
    cdef Plans plans
    cdef ChainFinder planner
    cdef long long state
    cdef readonly int seat
    cdef int unseen_count, pool_size, slot_count
    cdef int[TILES] unseen, pool, owner, barred, slot_tile, fill_order
    cdef int[NUMBERS] pool_links
    cdef int unlikely[TILES][NUMBERS]
    cdef int[SEATS] first_slot, last_slot, chain_numbers, chain_end
    cdef int nearness[SEATS][NUMBERS]
    cdef int likings[SEATS][LIKINGS]
    cdef double chain_odds[SEATS][2 * CHAIN_BANDS]

    cpdef describe(self, int seat, list slots, list chain_odds)
    cpdef describe_spares(self, int seat, list nearness, list likings)
    cdef void deal(self) noexcept nogil
    cdef inline int _slots_of(self, int seat) noexcept nogil
    @cython.locals(is_playing=bint)
    cdef inline bint _may_hold_chain(self, int seat) noexcept nogil
    cdef inline int _below(self, int limit) noexcept nogil
    cdef inline bint _happens(self, double odds) noexcept nogil
    cdef inline int _take(self, int place) noexcept nogil
    cdef bint _try_deal(self, int attempt) noexcept nogil
    @cython.locals(is_new=bint, may_hold_double=bint)
    cdef void _deal_chain(self, int seat) noexcept nogil
    cdef inline bint _chain_goes_on(self, int seat, int room, int fitting) noexcept nogil
    cdef inline bint _deal_chain_tile(self, int seat, int one, int other) noexcept nogil
    cdef inline void _plan_tile(self, int end, int number) noexcept nogil
    cdef inline bint _may_be(self, int slot, int tile) noexcept nogil
    cdef inline bint _is_unlikely(self, int slot, int tile) noexcept nogil
    @cython.locals(doubt=int)
    cdef inline int _liking(self, int slot, int tile) noexcept nogil
    cdef bint _deal_spare(self, int slot) noexcept nogil
    cdef bint _swap_into(self, int slot) noexcept nogil
