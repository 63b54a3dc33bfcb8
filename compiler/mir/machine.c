#include "compiler/mir/machine.h"

#include <limits.h>
#include <stdalign.h>
#include <stdarg.h>

Machine machine_of_host(void) {
    return (Machine){.target = target_host(),
                     .pointer_size = sizeof(void *),
                     .long_size = sizeof(long),
                     .char_is_signed = CHAR_MIN < 0,
                     .int64_alignment = alignof(int64_t),
                     .int128_alignment = alignof(__int128),
                     .float64_alignment = alignof(double),
                     .float128_alignment = alignof(__float128),
                     .va_list_size = sizeof(va_list),
                     .va_list_alignment = alignof(va_list),
                     .has_float16 = true,
                     .has_float128 = true};
}
