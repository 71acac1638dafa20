/* The playback controls of a battle's or a duel's replay. Their ids begin with "replay.". */
#pragma once

#include "ui/widgets.h"

enum { TRANSPORT_FAST_PACE = 3 };

typedef struct Transport {
    int step; /* how many steps have been handed to the stage */
    int count;
    bool playing;
    bool fast;
} Transport;

typedef enum TransportRequest {
    TRANSPORT_NOTHING,
    TRANSPORT_SEEK, /* `step` has changed: show the state after it at once */
    TRANSPORT_STEP, /* play the next step alone */
} TransportRequest;

/* `at_rest` says that all the steps handed over have been shown. */
TransportRequest transport_run(Transport *transport, Ui *ui, Rect room, bool at_rest);
