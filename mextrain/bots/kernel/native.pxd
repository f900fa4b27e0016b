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

    /* Not every processor has an instruction for this. No set has more than 20 members. */
    #define MT_2(n) n, n + 1, n + 1, n + 2
    #define MT_4(n) MT_2(n), MT_2(n + 1), MT_2(n + 1), MT_2(n + 2)
    #define MT_6(n) MT_4(n), MT_4(n + 1), MT_4(n + 1), MT_4(n + 2)
    #define MT_8(n) MT_6(n), MT_6(n + 1), MT_6(n + 1), MT_6(n + 2)
    static const unsigned char mt_sizes[1024] = {MT_8(0), MT_8(1), MT_8(1), MT_8(2)};
    static int mt_size(unsigned bits) { return mt_sizes[bits & 1023] + mt_sizes[bits >> 10 & 1023]; }
    """
    int lowest "mt_lowest" (int bits) noexcept nogil
    int highest "mt_highest" (int bits) noexcept nogil
    int whole "(int)" (float value) noexcept nogil
    int size "mt_size" (int bits) noexcept nogil
