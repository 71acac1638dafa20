#include "platform/system.h"

#include <SDL.h>

bool system_user_folder(Path *out, Error *error) {
    char *folder = SDL_GetPrefPath("", "tercet");
    if (!folder) {
        const char *data = getenv("XDG_DATA_HOME");
        const char *home = getenv("HOME");
        *out =
            data ? path_join(data, "tercet") : path_join(home ? home : "/", ".local/share/tercet");
        return error_set(error, "cannot make a folder for saves and settings ({cause})",
                         TEXT_ARG("cause", SDL_GetError()));
    }
    *out = path_absolute(folder);
    SDL_free(folder);
    return true;
}

static bool names_language(const char *locale, const char *code) {
    return strcspn(locale, "_.:@") == strlen(code) && strncmp(locale, code, strlen(code)) == 0;
}

bool system_prefers_language(const char *code) {
    /* In gettext's order. SDL reads only two of them, and the wrong way round. */
    static const char *const variables[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    for (int i = 0; i < COUNT_OF(variables); i++) {
        const char *locale = getenv(variables[i]);
        if (locale && *locale) {
            return names_language(locale, code);
        }
    }
    SDL_Locale *locales = SDL_GetPreferredLocales();
    bool preferred = locales && locales->language && names_language(locales->language, code);
    SDL_free(locales);
    return preferred;
}
