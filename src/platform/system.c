#include "platform/system.h"

#include <SDL.h>

#include "base/file.h"
#include "base/process.h"

Path system_home_folder(void) {
    const char *home = getenv("HOME") ? getenv("HOME") : getenv("USERPROFILE");
    return path_absolute(home ? home : ".");
}

static bool find_user_folder(Path *out, Error *cause) {
    /* SDL heeds this only on Linux, and takes an empty value for the root folder. */
    const char *data = getenv("XDG_DATA_HOME");
    if (data && *data) {
        *out = path_absolute(path_join(data, "tercet").text);
        return folder_make(out->text, cause);
    }
    process_set_variable("XDG_DATA_HOME", NULL);
    char *folder = SDL_GetPrefPath("", "tercet");
    if (!folder) {
        *out = path_join(system_home_folder().text, ".local/share/tercet");
        return error_set(cause, "{cause}", TEXT_ARG("cause", SDL_GetError()));
    }
    *out = path_absolute(folder);
    SDL_free(folder);
    return true;
}

bool system_user_folder(Path *out, Error *error) {
    Error cause;
    return find_user_folder(out, &cause) ||
           error_set(error, "cannot make a folder for saves and settings ({cause})",
                     TEXT_ARG("cause", cause.text));
}

static bool names_language(const char *locale, const char *code) {
    return strcspn(locale, "_.:@") == strlen(code) && strncmp(locale, code, strlen(code)) == 0;
}

/* Whether a list such as "fr:ko_KR:en" has the language before it has English. */
static bool lists_before_english(const char *list, const char *code) {
    for (; *list; list += strcspn(list, ":"), list += *list == ':') {
        if (names_language(list, code)) {
            return true;
        }
        if (names_language(list, "en") || names_language(list, "C") ||
            names_language(list, "POSIX")) {
            break;
        }
    }
    return false;
}

bool system_prefers_language(const char *code) {
    /* In gettext's order. SDL reads only two of them, and the wrong way round. */
    static const char *const variables[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    for (int i = 0; i < COUNT_OF(variables); i++) {
        const char *locale = getenv(variables[i]);
        if (locale && *locale) {
            return lists_before_english(locale, code);
        }
    }
    SDL_Locale *locales = SDL_GetPreferredLocales();
    const SDL_Locale *first = locales;
    while (first && first->language && !names_language(first->language, code) &&
           !names_language(first->language, "en")) {
        first++;
    }
    bool preferred = first && first->language && names_language(first->language, code);
    SDL_free(locales);
    return preferred;
}
