#include "ui/tables/table_view.h"

#include <QHeaderView>

#include <numeric>

namespace periplus::ui {

class TableView::Model : public QAbstractTableModel {
public:
    Model(std::vector<Column> columns, QObject* parent)
        : QAbstractTableModel(parent), columns_(std::move(columns)) {}

    const std::vector<int>& order() const { return order_; }

    void setRows(int rows, Cell cell) {
        beginResetModel();
        cell_ = std::move(cell);
        order_.resize(rows);
        arrange();
        endResetModel();
    }

    int rowCount(const QModelIndex&) const override { return static_cast<int>(order_.size()); }
    int columnCount(const QModelIndex&) const override { return static_cast<int>(columns_.size()); }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role == Qt::TextAlignmentRole) return alignmentOf(index.column());
        const bool shown = role == Qt::DisplayRole || role == Qt::DecorationRole;
        return shown ? cell_(order_[index.row()], index.column(), role) : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal) return {};
        if (role == Qt::TextAlignmentRole) return alignmentOf(section);
        return role == Qt::DisplayRole ? columns_[section].heading : QVariant();
    }

    void sort(int column, Qt::SortOrder direction) override {
        beginResetModel();
        sortColumn_ = column;
        direction_ = direction;
        arrange();
        endResetModel();
    }

private:
    int alignmentOf(int column) const {
        return (columns_[column].isNumber ? Qt::AlignHCenter : Qt::AlignLeft) | Qt::AlignVCenter;
    }

    void arrange() {
        std::iota(order_.begin(), order_.end(), 0);
        if (sortColumn_ < 0) return;
        std::vector<std::pair<double, QString>> keys;
        for (const int row : order_) {
            QVariant key = cell_(row, sortColumn_, Qt::UserRole);
            if (!key.isValid()) key = cell_(row, sortColumn_, Qt::DisplayRole);
            const bool isText = key.typeId() == QMetaType::QString;
            keys.emplace_back(isText ? 0 : key.toDouble(),
                              isText ? key.toString().toCaseFolded() : "");
        }
        std::ranges::stable_sort(order_, [&](int a, int b) {
            return direction_ == Qt::AscendingOrder ? keys[a] < keys[b] : keys[b] < keys[a];
        });
    }

    std::vector<Column> columns_;
    Cell cell_;
    std::vector<int> order_;
    int sortColumn_ = -1;
    Qt::SortOrder direction_ = Qt::AscendingOrder;
};

TableView::TableView(const QString& name, const std::vector<Column>& columns)
    : model_(new Model(columns, this)) {
    setObjectName(name);
    setAccessibleName(name);
    QTableView::setModel(model_);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(28);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);
    for (int i = 0; i < std::ssize(columns); ++i) setColumnWidth(i, columns[i].width);
}

void TableView::setRows(int rows, Cell cell) {
    model_->setRows(rows, std::move(cell));
}

int TableView::chosenRow() const {
    const QModelIndexList chosen = selectionModel()->selectedRows();
    return chosen.isEmpty() ? -1 : model_->order()[chosen.front().row()];
}

void TableView::chooseRow(int row) {
    const auto& order = model_->order();
    if (const auto found = std::ranges::find(order, row); found != order.end())
        selectRow(static_cast<int>(found - order.begin()));
    else
        clearSelection();
}

} // namespace periplus::ui
