/* The C++ library and libzip would take these two from glibc 2.36. With our own, the download also
 * starts on 2.35, which Ubuntu 22.04 has. */
#include <stdint.h>
#include <stdlib.h>
#include <sys/random.h>

void arc4random_buf(void* bytes, size_t count) {
    if (getrandom(bytes, count, 0) != (ssize_t)count) { /* it never splits up to 256 bytes */
        abort();
    }
}

uint32_t arc4random(void) {
    uint32_t number = 0;
    arc4random_buf(&number, sizeof number);
    return number;
}
