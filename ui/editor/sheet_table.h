#pragma once

#include "core/editor/sheets.h"

#include <QTableView>

namespace periplus::ui {

class SheetModel;

/// One sheet of the editor. A cell that has choices offers them, and can be typed in too.
class SheetTable : public QTableView {
public:
    using Edit = std::function<void(WorldDraft&)>;

    /// The draft must outlast it. `apply` is given each edit.
    SheetTable(const WorldDraft& draft, const std::function<void(const Edit&)>& apply);

    void showSheet(const Sheet& sheet);
    /// Takes up a change to the draft.
    void refresh();
    std::optional<int> currentRow() const;
    void goToRow(int row);
    void editLastRow();

private:
    SheetModel* model_;
};

} // namespace periplus::ui
