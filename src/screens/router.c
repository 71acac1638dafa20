#include "screens/router.h"

#include "screens/battle/battle_screen.h"
#include "screens/camp/campaign_screen.h"
#include "screens/camp/new_campaign.h"
#include "screens/duel/duel_replay.h"
#include "screens/duel/duel_setup_screen.h"
#include "screens/editor/editor_screen.h"
#include "screens/editor/projects_screen.h"
#include "screens/expedition/expedition_screen.h"
#include "screens/mods/mods_screen.h"
#include "screens/puzzle/ballista_screen.h"
#include "screens/puzzle/lock_screen.h"
#include "screens/puzzle/yard_screen.h"
#include "screens/reference/reference_screen.h"
#include "screens/replay/replay_screen.h"
#include "screens/saves/saves.h"
#include "screens/settings/settings_screen.h"
#include "screens/skirmish/map_list_screen.h"

/* clang-format off */
void router_open_screen(App *app, const ScreenRoute *route) {
    switch (route->screen) {
    case SCREEN_BALLISTA:     ballista_screen_open(app, route->ballista); break;
    case SCREEN_BATTLE:       battle_screen_open(app, route->battle.map, route->battle.scenario,
                                                 route->battle.options); break;
    case SCREEN_CAMPAIGN:     campaign_screen_open(app, route->campaign.playthrough,
                                                   route->campaign.battle); break;
    case SCREEN_DUEL_SETUP:   duel_setup_screen_open(app); break;
    case SCREEN_EDITOR:       editor_screen_open(app, NULL, &(Error){0}); break;
    case SCREEN_EXPEDITION:   expedition_screen_open(app); break;
    case SCREEN_LATEST_SAVE:  saves_load_latest(app); break;
    case SCREEN_LOAD:         load_screen_open(app); break;
    case SCREEN_LOCK:         lock_screen_open(app, route->lock); break;
    case SCREEN_MAP_LIST:     map_list_screen_open(app, route->file); break;
    case SCREEN_MODS:         mods_screen_open(app, route->file); break;
    case SCREEN_NEW_CAMPAIGN: new_campaign_screen_open(app, route->file); break;
    case SCREEN_PROJECTS:     projects_screen_open(app); break;
    case SCREEN_REFERENCE:    reference_screen_open(app); break;
    case SCREEN_REPLAY:       (route->replay->battle ? replay_screen_open
                                                     : duel_replay_open)(app, route->replay); break;
    case SCREEN_REPLAY_LIST:  replay_list_screen_open(app); break;
    case SCREEN_SAVE:         save_screen_open(app, route->save); break;
    case SCREEN_SAVED_BATTLE: battle_screen_resume(app, route->saved.battle, route->saved.seconds,
                                                   route->saved.campaign); break;
    case SCREEN_SETTINGS:     settings_screen_open(app); break;
    case SCREEN_YARD:         yard_screen_open(app); break;
    }
}
/* clang-format on */
