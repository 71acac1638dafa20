#include "support/test.h"

#include <zlib.h>

#include "base/memory.h"
#include "base/process.h"
#include "platform/picture.h"

static const char svg[] =
    "<svg viewBox='0 0 30 10'><rect width='15' height='10' fill='#123456'/></svg>";

TEST(an_svg_keeps_its_shape_and_comes_back_from_a_png) {
    Image image;
    Image read;
    Error error;
    ck_assert_ok(picture_from_svg(svg, 90, 90, &image, &error), error);
    ck_assert_int_eq(image.width, 90);
    ck_assert_int_eq(image.height, 30);
    ck_assert_uint_eq(image_at(&image, 10, 10), 0xff123456U);
    ck_assert_int_eq(pixel_alpha(image_at(&image, 80, 10)), 0);
    Path path = test_scratch_path("그림 1.png");
    ck_assert_ok(picture_save_png(&image, path.text, &error), error);
    ck_assert_ok(picture_load(path.text, &read, &error), error);
    ck_assert_mem_eq(read.pixels, image.pixels, 90 * 30 * sizeof(Pixel));
    image_free(&image);
    image_free(&read);
}

TEST(what_is_no_picture_is_refused_by_name) {
    Image image;
    Error error;
    Path path = test_write_file("words.png", "no picture");
    ck_assert(!picture_load(path.text, &image, &error));
    ck_assert_contains(error.text, "words.png");
    ck_assert(!picture_from_svg("", 10, 10, &image, &error));
    ck_assert(!picture_from_svg("no picture", 10, 10, &image, &error));
    const char vast[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\1\0\0\0\1\0\0";
    ck_assert(!picture_decode(vast, sizeof vast, &image, &error));
    ck_assert_contains(error.text, "limit");
}

TEST(a_picture_in_another_format_has_the_same_limits) {
    Image image;
    Error error;
    const char small[] = "<svg width='20' height='1'/>";
    const char wide[] = "<svg width='20000' height='1'/>";
    ck_assert_ok(picture_decode(small, sizeof small, &image, &error), error);
    image_free(&image);
    ck_assert(!picture_decode(wide, sizeof wide, &image, &error));
    ck_assert_contains(error.text, "limit");
}

static void add_number(Buffer *png, uint32_t number) {
    buffer_add(png, (uint8_t[]){number >> 24, number >> 16, number >> 8, number}, 4);
}

/* Empties `chunk`, which holds the type and then the data. */
static void add_chunk(Buffer *png, Buffer *chunk) {
    add_number(png, chunk->size - 4);
    buffer_add(png, chunk->data, chunk->size);
    add_number(png, crc32(0, (const Bytef *)chunk->data, chunk->size));
    buffer_free(chunk);
}

/* A chunk that starts with `head`, and goes on with that many zeros, compressed. */
static void add_zeros(Buffer *png, const char *head, size_t head_size, size_t count) {
    uLongf size = compressBound(count);
    Bytef *zeros = memory_alloc(count, 1);
    Bytef *packed = memory_alloc(size, 1);
    ck_assert_int_eq(compress(packed, &size, zeros, count), Z_OK);
    Buffer chunk = {0};
    buffer_add(&chunk, head, head_size);
    buffer_add(&chunk, packed, size);
    add_chunk(png, &chunk);
    free(zeros);
    free(packed);
}

/* A black square, with these chunks before and after its header. */
static Buffer make_png(uint32_t side, Buffer before, Buffer after) {
    Buffer png = {0};
    Buffer chunk = {0};
    buffer_add_text(&png, "\x89PNG\r\n\x1a\n");
    buffer_add(&png, buffer_text(&before), before.size);
    buffer_add_text(&chunk, "IHDR");
    add_number(&chunk, side);
    add_number(&chunk, side);
    buffer_add(&chunk, "\1\0\0\0\0", 5);
    add_chunk(&png, &chunk);
    buffer_add(&png, buffer_text(&after), after.size);
    add_zeros(&png, "IDAT", 4, (size_t)side * (1 + side / 8));
    buffer_add_text(&chunk, "IEND");
    add_chunk(&png, &chunk);
    return png;
}

static void check_refused_cheaply(const void *bytes, size_t size) {
    double before = process_peak_mib();
    Image image;
    Error error;
    ck_assert(!picture_decode(bytes, size, &image, &error));
    ck_assert_contains(error.text, "limit");
    ck_assert_double_lt(process_peak_mib(), before + 10);
}

TEST(a_png_cannot_hide_its_size_behind_another_chunk) {
    Buffer decoy = {0};
    Buffer chunk = {0};
    buffer_add(&chunk, "abCd\0\0\0\1\0\0\0\1", 12);
    add_chunk(&decoy, &chunk);
    Buffer png = make_png(16000, decoy, (Buffer){0});
    check_refused_cheaply(png.data, png.size);
    buffer_free(&png);
    buffer_free(&decoy);
}

TEST(a_tiny_png_with_a_gigabyte_of_text_is_refused) {
    Buffer one = {0};
    Buffer texts = {0};
    add_zeros(&one, "zTXtk\0", 7, 7 << 20);
    for (int i = 0; i < 150; i++) {
        buffer_add(&texts, one.data, one.size);
    }
    Buffer png = make_png(8, (Buffer){0}, texts);
    check_refused_cheaply(png.data, png.size);
    buffer_free(&png);
    buffer_free(&texts);
    buffer_free(&one);
}

TEST(a_png_with_many_short_texts_is_read) {
    Buffer texts = {0};
    for (int i = 0; i < 200; i++) {
        add_zeros(&texts, "zTXtk\0", 7, 100);
    }
    Buffer png = make_png(8, (Buffer){0}, texts);
    Image image;
    Error error;
    ck_assert_ok(picture_decode(png.data, png.size, &image, &error), error);
    image_free(&image);
    buffer_free(&png);
    buffer_free(&texts);
}

TEST(an_svg_that_claims_gigabytes_is_stopped_early) {
    const char vast[] = "<svg width='23000' height='23000'/>";
    check_refused_cheaply(vast, sizeof vast);
}

TEST(a_picture_at_the_limit_is_read) {
    Buffer png = make_png(8192, (Buffer){0}, (Buffer){0});
    Image image;
    Error error;
    ck_assert_ok(picture_decode(png.data, png.size, &image, &error), error);
    ck_assert_uint_eq(image_at(&image, 8191, 8191), 0xff000000U);
    image_free(&image);
    buffer_free(&png);
}

TEST(a_bitmap_of_any_format_is_refused_by_the_size_that_it_declares) {
    const char pnm[] = "P6 30000 20000 255\n";
    const char qoi[] = "qoif\0\0\x40\0\0\0\x40\0\4\0\0\0\0\0\0\0\0\1";
    const char bmp[54] = "BM\0\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\0\x40\0\0\0\x40\0\0\1\0\x20";
    const char gif[] = "GIF89a\1\0\1\0\x80\0\0\0\0\0\1\1\1,\0\0\0\0\0\x70\0\x70\0\2\0;";
    const char tiff_tile[] = "II*\0\x08\0\0\0\1\0\x42\1\4\0\1\0\0\0\0\0\1\0";
    check_refused_cheaply(pnm, sizeof pnm);
    check_refused_cheaply(qoi, sizeof qoi);
    check_refused_cheaply(bmp, sizeof bmp);
    check_refused_cheaply(gif, sizeof gif);
    check_refused_cheaply(tiff_tile, sizeof tiff_tile);
}

TEST(a_jpeg_of_endless_scans_is_refused) {
    Buffer jpeg = {0};
    buffer_add_text(&jpeg, "\xff\xd8");
    for (int i = 0; i <= JPEG_SCANS_MAX; i++) {
        buffer_add(&jpeg, "\xff\xda\0\2", 4);
    }
    check_refused_cheaply(jpeg.data, jpeg.size);
    buffer_free(&jpeg);
}

/* A drawing 9 units a side: `start`, then `count` copies of `part`, then `end`. */
typedef struct Drawing {
    const char *start;
    const char *part;
    int count;
    const char *end;
} Drawing;

static bool draw(Drawing drawing, Error *error) {
    Buffer text = {0};
    buffer_format(&text, "<svg viewBox='0 0 9 9'>%s", drawing.start);
    for (int i = 0; i < drawing.count; i++) {
        buffer_add_text(&text, drawing.part);
    }
    buffer_format(&text, "%s</svg>", drawing.end ? drawing.end : "");
    Image image;
    bool ok =
        picture_load_svg(test_write_file("drawing.svg", text.data).text, 32, 32, &image, error);
    image_free(&image);
    buffer_free(&text);
    return ok;
}

TEST(an_svg_that_would_take_too_long_is_refused) {
    static const Drawing costly[] = {
        {.start = "<path d='M0 0L1e12 9' stroke='red' stroke-dasharray='3 3'/>"},
        {.start = "<line x2='9' style='stroke:red; stroke-dasharray : .00001'/>"},
        {.start = "<g stroke='red' stroke-dasharray='.00001'><g></g><circle r='4'/></g>"},
        {.start = "<style>.a{stroke:red;stroke-dasharray:.00001}</style><rect class='a' width='9' "
                  "height='1'/>"},
        {.start =
             "<path transform='translate(1e8)' d='M0 0h90' stroke='red' stroke-dasharray='1'/>"},
        {.start = "<path d='M0 0a1e9 1e9 0 111 1' stroke='red' stroke-dasharray='1'/>"},
        {.start = "<!-- > <polyline points='0,0 1e12,9' stroke='red' stroke-dasharray='3'/> -->"},
        {.start = "<style>.a{class:a}</style><rect class='a' width='9' height='9'/>"},
        {.start = "", "<rect width='100%' height='100%'/>", 501},
        {.start = "<g transform='scale(900)'>", "<rect width='.01' height='.01'/>", 600, "</g>"},
        {.start = "", "<g/>", 50000},
        {.start = "<path d='M0 0", "L9 9 0 0 1 9 8 0", 9000, "'/>"},
        {.start = "<linearGradient>", "<stop/>", 9000, "</linearGradient>"},
    };
    for (int i = 0; i < COUNT_OF(costly); i++) {
        Error error;
        ck_assert_msg(!draw(costly[i], &error), "%d was drawn", i);
        ck_assert_contains(error.text, "limit");
    }
}

TEST(an_svg_that_is_only_detailed_is_drawn) {
    static const Drawing ordinary[] = {
        {.start = "", "<path d='M4 4c.1 0 .1 .1 0 .1z'/>", 20000},
        {.start = "<path d='M1 1", "c0 0 0 .01 .0004 .01s0-.01 .0004-.01", 8000, "'/>"},
        {.start = "<g stroke='red' stroke-dasharray='.1,.05'>",
         "<circle cx='4' cy='4' r='3'/>",
         200,
         "</g>"},
        {.start = "<g transform='scale(.001)'>", "<rect width='900' height='900'/>", 5000, "</g>"},
        {.start = "<path stroke='red' stroke-dasharray='none' d='M0 0H1e6'/>"},
    };
    for (int i = 0; i < COUNT_OF(ordinary); i++) {
        Error error;
        ck_assert_msg(draw(ordinary[i], &error), "%d: %s", i, error.text);
    }
}
