@cython.final
cdef class Pupil:
    cdef Network network
    cdef int noted, waiting, steps
    cdef double rare
    cdef public double rate_of_learning
    cdef int[MOST_NOTED] counts, first_gates
    cdef int places[MOST_NOTED][MOST_INPUTS]
    cdef float values[MOST_NOTED][MOST_INPUTS]
    cdef float[MOST_NOTED][HIDDEN] hidden, gates
    cdef float[ROWS][HIDDEN] slopes, momentum, energy
    cdef float[HIDDEN] errors
    cdef double[ROWS] times_set, input_squares

    cdef void note(self)
    @cython.locals(hidden=cython.p_float)
    cdef void correct(self, float error)
    @cython.locals(value=float)
    cdef inline void _add_to_slopes(self, int start, int stop)
    cpdef double scale(self, int place)
    @cython.locals(scale=double, step=double, row=cython.p_float)
    cdef void learn(self)
