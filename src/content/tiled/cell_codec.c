#include "content/tiled/cell_codec.h"

#include <assert.h>
#include <string.h>
#include <zstd.h>
#include <zstd_errors.h>

#define ZLIB_CONST
#include <zlib.h>

#define SEPARATORS ", \t\r\n"

enum {
    GID_BYTES = 4,
    GID_DIGITS_MAX = 10,
    QUOTE_MAX = 20,
    WINDOW_ZLIB = MAX_WBITS,
    WINDOW_GZIP = MAX_WBITS + 16,
    WINDOW_EITHER = MAX_WBITS + 32,
    DEFLATE_MEMORY_LEVEL = 8,
};

typedef enum Packing { PACKING_NONE, PACKING_ZLIB, PACKING_GZIP, PACKING_ZSTD, PACKINGS } Packing;

static const char *const packing_names[PACKINGS] = {
    [PACKING_NONE] = "", [PACKING_ZLIB] = "zlib", [PACKING_GZIP] = "gzip", [PACKING_ZSTD] = "zstd"};
static const char base64_digits[] =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

bool cells_are_base64(const Node *data) {
    return text_equal_any_case(node_text(data, "encoding", ""), "base64");
}

static int packing_of(const Node *data) {
    return text_find(node_text(data, "compression", ""), packing_names, PACKINGS);
}

bool cells_check_encoding(const Node *data, Error *error) {
    const char *encoding = node_text(data, "encoding", "");
    if (*encoding && !cells_are_base64(data) && !text_equal_any_case(encoding, "csv")) {
        return error_set(error, "the encoding \"{name}\" is unknown; use csv or base64",
                         TEXT_ARG("name", encoding));
    }
    if (packing_of(data) == NONE) {
        return error_set(error, "the compression \"{name}\" is unknown; use zlib, gzip or zstd",
                         TEXT_ARG("name", node_get(data, "compression")));
    }
    return true;
}

static bool refuse_count(const Cells *cells, size_t found, Error *error) {
    int wanted = cells->width * cells->height;
    if (found > (size_t)wanted) {
        return error_set(error,
                         "it has more than the {cells} cells of its {width} by {height} tiles",
                         INT_ARG("cells", wanted), INT_ARG("width", cells->width),
                         INT_ARG("height", cells->height));
    }
    return error_set(error, "it has {found} cells, but its {width} by {height} tiles need {cells}",
                     INT_ARG("found", (int)found), INT_ARG("width", cells->width),
                     INT_ARG("height", cells->height), INT_ARG("cells", wanted));
}

static bool decode_csv(const char *text, Cells *cells, Error *error) {
    size_t wanted = (size_t)cells->width * cells->height;
    size_t count = 0;
    for (text += strspn(text, SEPARATORS); *text; text += strspn(text, SEPARATORS)) {
        if (count == wanted) {
            return refuse_count(cells, count + 1, error);
        }
        const char *start = text;
        uint64_t gid = 0;
        while (*text >= '0' && *text <= '9' && gid <= UINT32_MAX) {
            gid = gid * 10 + (uint64_t)(*text++ - '0');
        }
        if (gid > UINT32_MAX || (*text && !strchr(SEPARATORS, *text))) {
            char quoted[QUOTE_MAX];
            text_copy(quoted, sizeof quoted, start);
            quoted[strcspn(quoted, SEPARATORS)] = 0;
            return error_set(error, "cell {x},{y} holds \"{text}\", which is not a tile's number",
                             INT_ARG("x", (int)(count % cells->width)),
                             INT_ARG("y", (int)(count / cells->width)), TEXT_ARG("text", quoted));
        }
        cells->gids[count++] = (uint32_t)gid;
    }
    return count == wanted || refuse_count(cells, count, error);
}

static bool decode_base64(const char *text, Buffer *out, Error *error) {
    uint32_t bits = 0;
    int bit_count = 0;
    for (; *text; text++) {
        const char *digit = strchr(base64_digits, *text);
        if (digit) {
            bits = bits << 6 | (uint32_t)(digit - base64_digits);
            bit_count += 6;
        } else if (!strchr("= \t\r\n", *text)) {
            return error_set(error, "its cells are not valid base64");
        }
        if (bit_count >= 8) {
            bit_count -= 8;
            buffer_add(out, &(uint8_t){(uint8_t)(bits >> bit_count)}, 1);
        }
    }
    return true;
}

/* `*size` is the room in `out`. These set it to the bytes written, or higher if they did not
 * fit. */
static bool unpack_deflate(const Buffer *packed, uint8_t *out, size_t *size) {
    z_stream stream = {.next_in = (const Bytef *)buffer_text(packed),
                       .avail_in = (uInt)packed->size,
                       .next_out = out,
                       .avail_out = (uInt)*size};
    if (inflateInit2(&stream, WINDOW_EITHER) != Z_OK) {
        return false;
    }
    int status = inflate(&stream, Z_FINISH);
    bool overflows = status == Z_BUF_ERROR && stream.avail_out == 0 && stream.avail_in > 0;
    *size = stream.total_out + overflows;
    inflateEnd(&stream);
    return status == Z_STREAM_END || overflows;
}

static bool unpack_zstd(const Buffer *packed, uint8_t *out, size_t *size) {
    size_t result = ZSTD_decompress(out, *size, buffer_text(packed), packed->size);
    bool overflows = ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall;
    *size = overflows ? *size + 1 : result;
    return overflows || !ZSTD_isError(result);
}

static bool unpack(const Buffer *packed, Packing packing, uint8_t *out, size_t *size) {
    if (packing == PACKING_NONE) {
        memcpy(out, buffer_text(packed), packed->size < *size ? packed->size : *size);
        *size = packed->size;
        return true;
    }
    return (packing == PACKING_ZSTD ? unpack_zstd : unpack_deflate)(packed, out, size);
}

static bool decode_bytes(const Buffer *packed, Packing packing, Cells *cells, Error *error) {
    size_t wanted = (size_t)cells->width * cells->height * GID_BYTES;
    size_t size = wanted;
    uint8_t *bytes = (uint8_t *)cells->gids;
    if (!unpack(packed, packing, bytes, &size)) {
        return error_set(error, "its {packing} data is damaged",
                         TEXT_ARG("packing", packing_names[packing]));
    }
    if (size != wanted) {
        return refuse_count(cells, size / GID_BYTES + (size > wanted), error);
    }
    for (size_t at = 0; at < size; at += GID_BYTES) {
        cells->gids[at / GID_BYTES] = bytes[at] | (uint32_t)bytes[at + 1] << 8 |
                                      (uint32_t)bytes[at + 2] << 16 | (uint32_t)bytes[at + 3] << 24;
    }
    return true;
}

bool cells_decode(const char *text, const Node *data, Cells *cells, Error *error) {
    if (!cells_are_base64(data)) {
        return decode_csv(text, cells, error);
    }
    Buffer packed = {0};
    bool ok = decode_base64(text, &packed, error) &&
              decode_bytes(&packed, packing_of(data), cells, error);
    buffer_free(&packed);
    return ok;
}

static void encode_csv(const Cells *cells, Buffer *out) {
    int count = cells->width * cells->height;
    for (int i = 0; i < count; i++) {
        char digits[GID_DIGITS_MAX];
        char *first = digits + sizeof digits;
        uint32_t gid = cells->gids[i];
        do {
            *--first = (char)('0' + gid % 10);
        } while (gid /= 10);
        buffer_add(out, first, (size_t)(digits + sizeof digits - first));
        buffer_add_text(out, i + 1 == count ? "" : (i + 1) % cells->width ? "," : ",\n");
    }
}

static void encode_base64(const uint8_t *bytes, size_t size, Buffer *out) {
    for (size_t at = 0; at < size; at += 3) {
        size_t left = size - at;
        uint32_t bits = (uint32_t)bytes[at] << 16 | (left > 1 ? (uint32_t)bytes[at + 1] << 8 : 0) |
                        (left > 2 ? bytes[at + 2] : 0);
        for (size_t i = 0; i < 4; i++) {
            buffer_add(out, i <= left ? &base64_digits[bits >> (18 - 6 * i) & 63] : "=", 1);
        }
    }
}

static size_t pack_deflate(const uint8_t *bytes, size_t size, int window, uint8_t *out,
                           size_t room) {
    z_stream stream = {
        .next_in = bytes, .avail_in = (uInt)size, .next_out = out, .avail_out = (uInt)room};
    deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, window, DEFLATE_MEMORY_LEVEL,
                 Z_DEFAULT_STRATEGY);
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return stream.total_out;
}

static void encode_packed(const uint8_t *bytes, size_t size, Packing packing, Buffer *out) {
    size_t room = ZSTD_compressBound(size) + compressBound((uLong)size); /* ample for any of them */
    uint8_t *packed = memory_alloc(room, 1);
    int window = packing == PACKING_GZIP ? WINDOW_GZIP : WINDOW_ZLIB;
    size = packing == PACKING_ZSTD ? ZSTD_compress(packed, room, bytes, size, ZSTD_CLEVEL_DEFAULT)
                                   : pack_deflate(bytes, size, window, packed, room);
    assert(size <= room);
    encode_base64(packed, size, out);
    free(packed);
}

void cells_encode(const Cells *cells, const Node *data, Buffer *out) {
    if (!cells_are_base64(data)) {
        encode_csv(cells, out);
        return;
    }
    size_t size = (size_t)cells->width * cells->height * GID_BYTES;
    uint8_t *bytes = memory_alloc(size, 1);
    for (size_t at = 0; at < size; at++) {
        bytes[at] = (uint8_t)(cells->gids[at / GID_BYTES] >> at % GID_BYTES * 8);
    }
    if (packing_of(data) == PACKING_NONE) {
        encode_base64(bytes, size, out);
    } else {
        encode_packed(bytes, size, packing_of(data), out);
    }
    free(bytes);
}
