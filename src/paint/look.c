#include "paint/look.h"

#include "base/text.h"

const Look *setting_look(const Setting *setting, const char *id) {
    for (int i = 0; i < setting->look_count; i++) {
        if (text_equal(setting->looks[i].id, id)) {
            return &setting->looks[i];
        }
    }
    return &setting->looks[0];
}
