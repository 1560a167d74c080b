#include "ui/forms/form.h"

#include "core/base/algorithm.h"

#include <QListWidget>

namespace periplus::ui {

Fields::Fields() : layout_(new QFormLayout(this)) {
    layout_->setContentsMargins({});
    layout_->setVerticalSpacing(8);
}

void Fields::add(const QString& name, QWidget* field) {
    field->setObjectName(name);
    field->setAccessibleName(name);
    QLabel* caption = label(name.toStdString());
    caption->setWordWrap(false);
    layout_->addRow(caption, field);
}

Field<std::string> Fields::text(const QString& name, std::string_view value) {
    auto* line = new QLineEdit(qs(value));
    line->selectAll();
    connect(line, &QLineEdit::textChanged, this, &Fields::edited);
    add(name, line);
    return [line] { return line->text().trimmed().toStdString(); };
}

Field<int> Fields::number(const QString& name, int value, int least, int most) {
    auto* box = new QSpinBox;
    box->setRange(least, most);
    box->setValue(value);
    connect(box, &QSpinBox::valueChanged, this, &Fields::edited);
    add(name, box);
    return [box] { return box->value(); };
}

Field<bool> Fields::tick(const QString& name, bool value) {
    auto* box = new QCheckBox;
    box->setChecked(value);
    connect(box, &QCheckBox::toggled, this, &Fields::edited);
    add(name, box);
    return [box] { return box->isChecked(); };
}

Field<std::vector<ShipId>> Fields::ships(const QString& name, const Campaign& state,
                                         const Fleet& fleet, const std::vector<ShipId>& ticked) {
    auto* list = new QListWidget;
    for (const ShipId id : fleet.ships) {
        const Ship& ship = state.ships[id];
        auto* item = new QListWidgetItem(qs(fmt::format("{}, {}{}", ship.name, wordFor(ship.class_),
                                                        id == fleet.flagship ? ", flagship" : "")),
                                         list);
        item->setCheckState(std::ranges::binary_search(ticked, id) ? Qt::Checked : Qt::Unchecked);
    }
    const auto read = [list, all = fleet.ships] {
        std::vector<ShipId> chosen;
        for (int i = 0; i < list->count(); ++i)
            if (list->item(i)->checkState() == Qt::Checked) chosen.push_back(all[i]);
        return chosen;
    };

    // The count and the ticks follow each other. A count takes the last ships in the list.
    auto* count = new QSpinBox;
    count->setRange(0, fleet.size());
    count->setValue(countOf(ticked));
    connect(count, &QSpinBox::valueChanged, this, [this, list](int wanted) {
        const QSignalBlocker quiet(list);
        for (int i = 0; i < list->count(); ++i)
            list->item(i)->setCheckState(i >= list->count() - wanted ? Qt::Checked : Qt::Unchecked);
        Q_EMIT edited();
    });
    connect(list, &QListWidget::itemChanged, this, [this, count, read] {
        const QSignalBlocker quiet(count);
        count->setValue(countOf(read()));
        Q_EMIT edited();
    });
    add(name, count);
    add(tr("Which"), list);
    return read;
}

Form::Form(Session& session, const std::string& title, QWidget* parent)
    : QDialog(parent->window()), session_(session), fields_(new Fields) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(qs(title));
    setMinimumWidth(420);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 12, 16, 14);
    column->addWidget(label(title, Text::Heading));
    column->addWidget(fields_);
    connect(&session, &QObject::destroyed, this, &QDialog::reject);
}

void Form::ask(const QString& verb, const std::function<Action()>& build) {
    QLabel* problem = label("", Text::Problem);
    QPushButton* confirm = withRole(button(verb, "confirm",
                                           [this, build] {
                                               if (session_.act(build())) accept();
                                           }),
                                    "main");
    confirm->setDefault(true);
    layout()->addWidget(problem);
    auto* buttons = new QWidget;
    buttons->setLayout(
        row({nullptr, button(tr("Cancel"), "cancel", [this] { reject(); }), confirm}));
    layout()->addWidget(buttons);

    const auto check = [this, build, problem, confirm] {
        const std::optional<std::string> reason = session_.game().whyNot(build());
        problem->setText(qs(reason.value_or("")));
        confirm->setEnabled(!reason);
    };
    connect(fields_, &Fields::edited, this, check);
    connect(&session_, &Session::failed, problem, &QLabel::setText);
    check();
    open();
}

} // namespace periplus::ui
