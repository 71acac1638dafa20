/* tercet-synth FOLDER SCORE...: writes each effect and piece of music as FOLDER/NAME.wav. */
#include <stdio.h>

#include "base/file.h"
#include "master.h"

enum { EXIT_USAGE = 2 };

static bool read_file(Score *score, const char *path, Error *error) {
    Buffer text = {0};
    bool read = file_read_text(path, FILE_MIB_MAX, &text, error) &&
                score_read(score, path, buffer_text(&text), error);
    buffer_free(&text);
    return read;
}

static bool write_piece(const Score *score, const Composition *piece, const char *folder,
                        Error *error) {
    Mix mix = mix_piece(score, piece);
    Buffer wav = {0};
    master_to_wav(piece, mix, &wav);
    Path path;
    text_format(path.text, sizeof path.text, "%s/%s.wav", folder, piece->name);
    bool written = file_write(path.text, wav.data, wav.size, NULL, error);
    buffer_free(&wav);
    free(mix.frames);
    return written;
}

int main(int argc, char **argv) {
    if (argc < 3) {
        (void)fputs("usage: tercet-synth FOLDER SCORE...\n", stderr);
        return EXIT_USAGE;
    }
    Score score = {0};
    Error error;
    bool ok = true;
    for (int i = 2; ok && i < argc; i++) {
        ok = read_file(&score, argv[i], &error);
    }
    for (int i = 0; ok && i < score.pieces.count; i++) {
        ok = write_piece(&score, &score.pieces.items[i], argv[1], &error);
    }
    score_free(&score);
    if (!ok) {
        (void)fprintf(stderr, "tercet-synth: %s\n", error.text);
    }
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
