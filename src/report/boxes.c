#include "report/boxes.h"

enum { PAD = 4, TRACK_BOX = 10, LEVEL_HEIGHT = 10 };

static int figures_of(const AdjStand *stand)
{
    return stand->present + stand->straggling + stand->lost;
}

static void add_box(AdjBlock *block, AdjBox box, gboolean is_lost, gboolean is_absent)
{
    if (is_lost) {
        adj_block_fill(block, box, 2 * ADJ_INK_TINT);
        adj_block_line(block, box, 0.9, ADJ_INK_BLACK);
    }
    if (is_absent)
        adj_block_line(block, (AdjBox){box.x, box.y + box.height, box.width, -box.height}, 0.9,
                       ADJ_INK_BLACK);
    adj_block_frame(block, box, 0.6, ADJ_INK_BLACK);
}

/* A stand's boxes touch, and stay on one line unless they need more. Gives the y beneath them. */
static double add_boxes(AdjBlock *block, const GArray *stands, double size, double left, double y,
                        double right)
{
    double x = left;

    for (guint i = 0; i < stands->len; i++) {
        const AdjStand *stand = &g_array_index(stands, AdjStand, i);

        if (x > left && x + figures_of(stand) * size > right) {
            x = left;
            y += size + size / 2;
        }
        for (int figure = 0; figure < figures_of(stand); figure++) {
            if (x + size > right) {
                x = left;
                y += size;
            }
            add_box(block, (AdjBox){x, y, size, size}, figure >= stand->present + stand->straggling,
                    figure >= stand->present);
            x += size;
        }
        x += size / 2;
    }
    return stands->len > 0 ? y + size + 1 : y;
}

/* The levels stand above their boxes, and a heavy rule follows the box that wrecks. Gives the y beneath. */
static double add_track(AdjBlock *block, const AdjTrack *track, double left, double y, double right)
{
    int across = (int) ((right - left) / TRACK_BOX);
    double above = track->levels->len > 0 ? LEVEL_HEIGHT : 0;

    for (int i = 0; i < track->boxes; i++) {
        AdjTrackBox box = adj_track_box(track, i, across);
        double x = left + i % across * TRACK_BOX;

        y += i > 0 && i % across == 0 ? above + TRACK_BOX + PAD : 0;
        add_box(block, (AdjBox){x, y + above, TRACK_BOX, TRACK_BOX}, box.is_lost,
                box.is_lost || box.is_straggling);
        if (box.run > 0) {
            adj_block_line(block, (AdjBox){x, y + 1, 0, above}, 0.6, ADJ_INK_BLACK);
            adj_block_text(block, (AdjFace){.size = box.run > 1 ? 6.5 : 3.8, .one_line = TRUE}, x + 1, y + 1,
                           box.run * TRACK_BOX - 1, box.level->label);
        }
        if (box.wrecks)
            adj_block_line(block, (AdjBox){x + TRACK_BOX, y + above - 1, 0, TRACK_BOX + PAD}, 2.2,
                           ADJ_INK_BLACK);
    }
    return y + above + TRACK_BOX + PAD;
}

double adj_block_boxes(AdjBlock *block, const AdjView *view, double size, double left, double y, double right)
{
    return view->track.boxes > 0 ? add_track(block, &view->track, left, y, right)
                                 : add_boxes(block, view->stands, size, left, y, right);
}
