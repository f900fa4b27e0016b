cimport cython

cdef extern from *:
    """
    #if defined(_MSC_VER)
    #include <intrin.h>
    static __inline int mt_lowest(int bits) {
        unsigned long place;
        _BitScanForward(&place, (unsigned long)bits);
        return (int)place;
    }
    static __inline int mt_highest(int bits) {
        unsigned long place;
        _BitScanReverse(&place, (unsigned long)bits);
        return (int)place;
    }
    #else
    #define mt_lowest(bits) __builtin_ctz((unsigned)(bits))
    #define mt_highest(bits) (31 ^ __builtin_clz((unsigned)(bits)))
    #endif

    /* Not every processor has an instruction for this. */
    static int mt_size(unsigned bits) {
        bits -= (bits >> 1) & 0x55555555u;
        bits = (bits & 0x33333333u) + ((bits >> 2) & 0x33333333u);
        return (int)((((bits + (bits >> 4)) & 0x0F0F0F0Fu) * 0x01010101u) >> 24);
    }
    """
    int lowest "mt_lowest" (int bits) noexcept nogil
    int highest "mt_highest" (int bits) noexcept nogil
    int whole "(int)" (float value) noexcept nogil
    int size "mt_size" (int bits) noexcept nogil
