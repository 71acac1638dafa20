#include "platform/font.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "paint/finish.h"
#include "platform/font_files.h"

enum {
    WIDTH_SLOTS = 8192,
    RUN_BYTES_MAX = 512,
    LINE_WIDTH_MAX = 8192,
    LINE_HEIGHT_PERCENT = 130,
    CAPITAL_HEIGHT_PERCENT = 73,
};

typedef struct KnownWidth {
    uint64_t hash;
    int width;
} KnownWidth;

struct Fonts {
    FontFiles *files;
    KnownWidth widths[WIDTH_SLOTS]; /* shaping is slow, and each frame measures the same text */
};

/* Consecutive characters that are drawn with the same font file. */
typedef struct TextRun {
    TTF_Font *font;
    char text[RUN_BYTES_MAX];
} TextRun;

Fonts *fonts_open(Error *error) {
    FontFiles *files = font_files_open(error);
    if (!files) {
        return NULL;
    }
    Fonts *fonts = memory_alloc(1, sizeof *fonts);
    fonts->files = files;
    return fonts;
}

void fonts_close(Fonts *fonts) {
    if (fonts) {
        font_files_close(fonts->files);
        free(fonts);
    }
}

void fonts_look_again(Fonts *fonts) {
    memset(fonts->widths, 0, sizeof fonts->widths);
}

int font_height(Font font) {
    return (font.size * LINE_HEIGHT_PERCENT + 50) / 100;
}

bool font_has_glyph(Fonts *fonts, Face face, uint32_t character) {
    return font_files_find(fonts->files, face, character) != NONE;
}

/* Small bold Hangul blurs, so that 불, 물 and 풀 look alike. */
static Face face_for(Font font, uint32_t character) {
    enum { BOLD_HANGUL_LEAST = 12, HANGUL_FIRST = 0xac00, HANGUL_LAST = 0xd7a3 };
    bool hangul = character >= HANGUL_FIRST && character <= HANGUL_LAST;
    return hangul && font.size < BOLD_HANGUL_LEAST ? FACE_PROSE : font.face;
}

/* Takes the next run off the text before `end`. Control characters come out as spaces. */
static TextRun next_run(Fonts *fonts, Font font, const char **text, const char *end) {
    TextRun run;
    int file = NONE;
    int length = 0;
    while (*text < end && length < RUN_BYTES_MAX - UTF8_BYTES_MAX) {
        const char *after = *text;
        uint32_t character = utf8_next(&after);
        character = character < ' ' ? ' ' : character;
        int wanted = font_files_find(fonts->files, face_for(font, character), character);
        if (length > 0 && wanted != file && character != ' ') {
            break;
        }
        file = length == 0 ? wanted : file;
        length += utf8_encode(character, run.text + length);
        *text = after;
    }
    run.text[length] = '\0';
    run.font = font_files_load(fonts->files, file, font);
    return run;
}

static int run_width(const TextRun *run) {
    int width = 0;
    if (run->font) {
        TTF_SizeUTF8(run->font, run->text, &width, NULL);
    }
    return width;
}

static uint64_t hash_span(Font font, const char *text, size_t length) {
    uint64_t hash = hash_mix((uint64_t)font.size, font.face);
    for (size_t i = 0; i < length; i++) {
        hash = (hash ^ (unsigned char)text[i]) * 0x100000001b3U;
    }
    return hash_mix(hash, length);
}

int font_span_width(Fonts *fonts, Font font, const char *text, size_t length) {
    uint64_t hash = hash_span(font, text, length);
    KnownWidth *known = &fonts->widths[hash % WIDTH_SLOTS];
    if (known->hash != hash) {
        *known = (KnownWidth){hash, 0};
        for (const char *end = text + length; text < end && known->width < LINE_WIDTH_MAX;) {
            TextRun run = next_run(fonts, font, &text, end);
            known->width += run_width(&run);
        }
    }
    return known->width;
}

int font_width(Fonts *fonts, Font font, const char *text) {
    return font_span_width(fonts, font, text, strlen(text));
}

/* The longest start of a word that fits, but at least one character. */
static size_t break_word(Fonts *fonts, Font font, const char *text, int width) {
    const char *end = text;
    utf8_next(&end);
    for (const char *next = end; utf8_next(&next); end = next) {
        if (font_span_width(fonts, font, text, (size_t)(next - text)) > width) {
            break;
        }
    }
    return (size_t)(end - text);
}

/* A signed number stays with the word before it: "Attack +1". */
static size_t word_length_of(const char *text) {
    size_t end = strcspn(text, " \n");
    bool signed_number = text[end] == ' ' && (text[end + 1] == '+' || text[end + 1] == '-') &&
                         text[end + 2] >= '0' && text[end + 2] <= '9';
    return signed_number ? end + 1 + strcspn(text + end + 1, " \n") : end;
}

LineBreak font_break_line(Fonts *fonts, Font font, const char *text, int width) {
    LineBreak line = {0, 0};
    while (text[line.next] && text[line.next] != '\n') {
        size_t end = line.next + word_length_of(text + line.next);
        if (end > 0 && font_span_width(fonts, font, text, end) > width) {
            if (line.next > 0) {
                return line;
            }
            size_t part = break_word(fonts, font, text, width);
            if (part < end) {
                return (LineBreak){part, part};
            }
        }
        line = (LineBreak){end, end + strspn(text + end, " ")};
    }
    line.next += text[line.next] == '\n';
    return line;
}

static void paint_run(Image *image, const TextRun *run, Point pen, Pixel colour) {
    SDL_Color ink = {(Uint8)(colour >> 16), (Uint8)(colour >> 8), (Uint8)colour, 255};
    SDL_Surface *surface = run->font ? TTF_RenderUTF8_Blended(run->font, run->text, ink) : NULL;
    if (!surface) {
        return;
    }
    int top = pen.y - TTF_FontAscent(run->font);
    for (int y = 0; y < surface->h; y++) {
        Image row = {(Pixel *)surface->pixels + y * (surface->pitch / (int)sizeof(Pixel)),
                     surface->w, 1};
        image_draw(image, &row, pen.x, top + y, 255);
    }
    SDL_FreeSurface(surface);
}

Image font_paint(Fonts *fonts, Lettering lettering, const char *text) {
    Font font = lettering.font;
    int margin = lettering.outline;
    int height = font_height(font);
    Image image = image_make(font_width(fonts, font, text) + 2 * margin, height + 2 * margin);
    Point pen = {margin, margin + (height * 100 + font.size * CAPITAL_HEIGHT_PERCENT + 100) / 200};
    for (const char *end = text + strlen(text); text < end && pen.x < image.width;) {
        TextRun run = next_run(fonts, font, &text, end);
        paint_run(&image, &run, pen, lettering.colour);
        pen.x += run_width(&run);
    }
    if (margin > 0) {
        finish_outline(&image, (float)margin, lettering.outline_colour);
    }
    return image;
}

const Texture *font_texture(Fonts *fonts, Canvas *canvas, Lettering lettering, const char *text) {
    if (!*text) {
        return NULL;
    }
    uint64_t key = hash_span(lettering.font, text, strlen(text));
    key = hash_mix(key, pixel_with_alpha(lettering.colour, 0));
    key = hash_mix(key, (uint64_t)lettering.outline << 32 | lettering.outline_colour);
    const Texture *texture = canvas_find(canvas, key);
    if (!texture) {
        texture = canvas_adopt(canvas, key, font_paint(fonts, lettering, text));
    }
    return texture;
}
