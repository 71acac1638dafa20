#include "base/encoding.h"

#include <errno.h>
#include <iconv.h>

enum { CHUNK_SIZE = 32 << 10 };

bool encoding_to_utf8(const char *encoding, const char *bytes, size_t size, Buffer *out) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        return false;
    }
    char *rest = (char *)bytes;
    char chunk[CHUNK_SIZE];
    for (bool more = true; more;) {
        char *end = chunk;
        size_t room = sizeof chunk;
        more = iconv(converter, &rest, &size, &end, &room) == (size_t)-1 && errno == E2BIG;
        buffer_add(out, chunk, (size_t)(end - chunk));
    }
    iconv_close(converter);
    return size == 0;
}
