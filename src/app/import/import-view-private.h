/* What the parts of the import view share. Each part shows `preview`; a choice goes into `import`, and is
 * followed by adj_import_view_review(). */
#pragma once

#include "app/import/import-view.h"
#include "app/widgets/tally-view.h"
#include "session/import/reading.h"

struct _AdjImportView {
    AdwBin parent_instance;

    GtkLabel *source;
    GtkDropDown *encoding;
    GtkWidget *open_button;
    GtkWidget *busy;
    GtkProgressBar *progress;
    AdwStatusPage *status;
    GtkWidget *panes;
    GtkBox *question_box;
    GtkBox *offer_box;
    GtkListView *column_list;
    GtkWidget *problem_pane;
    GtkLabel *problem_heading;
    GtkListView *problem_list;
    GtkToggleButton *left_out_tab;
    GtkToggleButton *command_tab;
    GtkListView *line_list;
    GtkListView *command_list;
    GtkLabel *verdict;
    GtkLabel *counts;
    AdjTallyView *tally;
    GtkLabel *notices;

    AdjBlankFunc blank;
    gpointer blank_data;
    GStrv paths;               /* NULL for pasted rows */
    const char *likely_side;   /* interned, or NULL */
    AdjImport *import;         /* NULL until a roster is given */
    AdjRosterPreview *preview; /* likewise, and until it is first read */
    AdjReading *reading;       /* NULL at rest */
    guint ticker;
    gboolean showing; /* the controls are being set by the view itself */

    GtkWidget *topics[ADJ_N_TOPICS]; /* the row of each question and offer */
    GPtrArray *problems;             /* AdjProblem, those listed */
    GArray *lines;                   /* AdjPreviewLine, those listed */
    GPtrArray *branches;             /* AdjBranch, those not folded away */
    GHashTable *flipped;             /* the paths of formations that he has folded or unfolded */
};

/* Each `init` is called once; each `show` after every change of `preview`, which may be NULL. */
void adj_question_list_init(AdjImportView *self);
void adj_question_list_show(AdjImportView *self);
/* Puts the focus on the likely answer to the first open question, if there is one. */
gboolean adj_question_list_focus(AdjImportView *self);
void adj_column_list_init(AdjImportView *self);
void adj_column_list_show(AdjImportView *self);
void adj_column_list_install_actions(GtkWidgetClass *widget_class);
void adj_problem_list_init(AdjImportView *self);
void adj_problem_list_show(AdjImportView *self);
/* Puts the focus on a remedy of the problem at or near that place, if there is one. */
gboolean adj_problem_list_focus(AdjImportView *self, guint place);
void adj_problem_list_install_actions(GtkWidgetClass *widget_class);
void adj_line_list_init(AdjImportView *self);
void adj_line_list_show(AdjImportView *self);
void adj_command_list_init(AdjImportView *self);
void adj_command_list_show(AdjImportView *self);
void adj_command_list_install_actions(GtkWidgetClass *widget_class);

/* Offers every cell of one of the table's rows for correction. */
void adj_row_editor_open(AdjImportView *self, guint row);
/* It is then no fault that there are no armies, as he is about to tick some. */
gboolean adj_import_view_takes_nothing(AdjImportView *self);
