@cython.final
cdef class Solver:
    cdef int[NUMBERS] links, forced, kept, best
    cdef int distance[NUMBERS][NUMBERS]
    cdef int towards[NUMBERS][NUMBERS]
    cdef int[_MEMO] memo_visit, memo_odd, memo_cost
    cdef int best_worth, start, pip, tile, blank_half, double_blank, visit
    cdef readonly int work

    cdef void _search(self) noexcept nogil
    cdef void _branch(self, int piece, int bound) noexcept nogil
    cdef int _heaviest_piece(self, int numbers) noexcept nogil
    cdef int _worth(self, int numbers) noexcept nogil
    cdef int _tile_worth(self, int one, int other) noexcept nogil
    cdef bint _mend_parity(self, int reach) noexcept nogil
    cdef void _find_distances(self, int reach) noexcept nogil
    cdef int _pairing_cost(self, int odd) noexcept nogil
