#pragma once

#include <QTableView>

namespace periplus::ui {

/// A sortable, read-only table whose cells are worked out only when they are shown.
class TableView : public QTableView {
public:
    struct Column {
        QString heading;
        int width = 100;
        bool isNumber = false;
    };

    /// `Qt::UserRole` asks for the value to sort by, where that is not what is shown.
    using Cell = std::function<QVariant(int row, int column, int role)>;

    TableView(const QString& name, const std::vector<Column>& columns);

    void setRows(int rows, Cell cell);

    /// Rows are counted as they were given, however they are sorted. None is -1.
    int chosenRow() const;
    void chooseRow(int row);

private:
    class Model;

    Model* model_;
};

} // namespace periplus::ui
