#include "ui/editor/sheet_table.h"

#include "core/base/algorithm.h"
#include "ui/paint/ink.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QStyledItemDelegate>

namespace periplus::ui {

/// A sheet that can only ever have one row is turned on its side.
class SheetModel : public QAbstractTableModel {
public:
    SheetModel(const WorldDraft& draft, std::function<void(const SheetTable::Edit&)> apply,
               QObject* parent)
        : QAbstractTableModel(parent), draft_(draft), apply_(std::move(apply)) {}

    void show(const Sheet& sheet) {
        beginResetModel();
        sheet_ = sheet;
        rows_ = sheet.rows(draft_);
        endResetModel();
    }

    void refresh() {
        if (sheet_.rows(draft_) != rows_) return show(Sheet(sheet_));
        if (!rows_.empty())
            Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
    }

    bool isUpright() const { return sheet_.add || sheet_.isOfTribans || rows_.size() != 1; }
    const std::vector<int>& rows() const { return rows_; }
    int rowAt(const QModelIndex& at) const {
        return rows_.at(isUpright() ? at.row() : at.column());
    }
    std::vector<std::string> choicesAt(const QModelIndex& at) const {
        return columnAt(at).choices ? columnAt(at).choices(draft_) : std::vector<std::string>();
    }

    int rowCount(const QModelIndex&) const override {
        return isUpright() ? countOf(rows_) : countOf(sheet_.columns);
    }
    int columnCount(const QModelIndex&) const override {
        return isUpright() ? countOf(sheet_.columns) : 1;
    }

    QVariant headerData(int place, Qt::Orientation way, int role) const override {
        if (role == Qt::TextAlignmentRole) return int{Qt::AlignLeft | Qt::AlignVCenter};
        return role == Qt::DisplayRole && (way == Qt::Horizontal) == isUpright()
                   ? qs(sheet_.columns.at(place).title)
                   : QVariant();
    }

    QVariant data(const QModelIndex& at, int role) const override {
        if (role != Qt::DisplayRole && role != Qt::EditRole && role != Qt::DecorationRole)
            return {};
        const std::string text = columnAt(at).read(draft_, rowAt(at));
        if (role != Qt::DecorationRole) return qs(text);
        return isColour(text) ? QColor(qs(text)) : QVariant();
    }

    Qt::ItemFlags flags(const QModelIndex& at) const override {
        return QAbstractTableModel::flags(at).setFlag(Qt::ItemIsEditable,
                                                      at.isValid() && columnAt(at).write);
    }

    bool setData(const QModelIndex& at, const QVariant& value, int) override {
        const QString text = value.toString().trimmed();
        if (text != data(at, Qt::EditRole).toString())
            apply_([write = columnAt(at).write, row = rowAt(at), text](WorldDraft& draft) {
                write(draft, row, text.toStdString());
            });
        return true;
    }

private:
    const SheetColumn& columnAt(const QModelIndex& at) const {
        return sheet_.columns.at(isUpright() ? at.column() : at.row());
    }

    const WorldDraft& draft_;
    std::function<void(const SheetTable::Edit&)> apply_;
    Sheet sheet_;
    std::vector<int> rows_;
};

namespace {

class Chooser : public QStyledItemDelegate {
public:
    explicit Chooser(SheetModel* model) : QStyledItemDelegate(model), model_(model) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& at) const override {
        const std::vector<std::string> choices = model_->choicesAt(at);
        if (choices.empty()) return QStyledItemDelegate::createEditor(parent, option, at);
        auto* box = new QComboBox(parent);
        box->setEditable(true);
        box->setInsertPolicy(QComboBox::NoInsert);
        box->setMinimumWidth(150);
        for (const std::string& choice : choices) box->addItem(qs(choice));
        connect(box, &QComboBox::activated, this,
                [chooser = const_cast<Chooser*>(this), box] { Q_EMIT chooser->commitData(box); });
        return box;
    }

    void setEditorData(QWidget* editor, const QModelIndex& at) const override {
        QStyledItemDelegate::setEditorData(editor, at);
        if (auto* box = qobject_cast<QComboBox*>(editor)) box->lineEdit()->selectAll();
    }

private:
    const SheetModel* model_;
};

} // namespace

SheetTable::SheetTable(const WorldDraft& draft, const std::function<void(const Edit&)>& apply)
    : model_(new SheetModel(draft, apply, this)) {
    setObjectName("sheet");
    setModel(model_);
    setItemDelegate(new Chooser(model_));
    setSelectionMode(SingleSelection);
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed | AnyKeyPressed);
    setWordWrap(false);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setMinimumSectionSize(76);
    horizontalHeader()->setResizeContentsPrecision(50);
}

void SheetTable::showSheet(const Sheet& sheet) {
    model_->show(sheet);
    setAccessibleName(qs(sheet.title));
    refresh();
}

void SheetTable::refresh() {
    model_->refresh();
    horizontalHeader()->setVisible(model_->isUpright());
    verticalHeader()->setVisible(!model_->isUpright());
    for (int place = 0; place < model_->columnCount({}) - 1; ++place)
        setColumnWidth(place, std::max(sizeHintForColumn(place) + 20,
                                       horizontalHeader()->sectionSizeHint(place)));
}

std::optional<int> SheetTable::currentRow() const {
    return currentIndex().isValid() ? std::optional(model_->rowAt(currentIndex())) : std::nullopt;
}

void SheetTable::goToRow(int row) {
    const auto place = std::ranges::find(model_->rows(), row) - model_->rows().begin();
    setCurrentIndex(model_->index(static_cast<int>(place), std::max(0, currentIndex().column())));
    setFocus();
}

void SheetTable::editLastRow() {
    setCurrentIndex(model_->index(countOf(model_->rows()) - 1, 0));
    setFocus();
    edit(currentIndex());
}

} // namespace periplus::ui
