/* What every window does for small screens, large text and the keyboard:
 * - its default size grows with the text, as far as the screen allows, and so do its clamps;
 * - the button inside a drop-down, which takes the focus, goes by the drop-down's name;
 * - a label that is cut short has its whole text as a tooltip;
 * - a popover closes when its owner is hidden or removed;
 * - Tab leaves a list after the controls of one row, however long it is; the arrows move among rows. */
#pragma once

/* For each window made from now on. Call it once. */
void adj_windows_equip_all(void);
