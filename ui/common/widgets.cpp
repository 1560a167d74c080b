#include "ui/common/widgets.h"

#include "ui/paint/glyphs.h"

#include <QApplication>
#include <QEvent>
#include <QMenu>
#include <QTabWidget>

namespace periplus::ui {
namespace {

QString plainTip(std::string_view text) {
    return text.empty() ? QString() : "<qt>" + qs(text).toHtmlEscaped() + "</qt>";
}

} // namespace

QLabel* label(std::string_view text, Text style) {
    auto* made = new QLabel;
    made->setTextFormat(Qt::PlainText);
    made->setText(qs(text));
    made->setWordWrap(true);
    QFont font = made->font();
    if (style == Text::Strong) font.setWeight(QFont::DemiBold);
    if (style == Text::Heading || style == Text::Title)
        font = serif(style == Text::Title ? 27 : 22);
    made->setFont(font);
    if (style == Text::Muted) made->setProperty("role", "muted");
    if (style == Text::Problem) made->setProperty("role", "problem");
    return made;
}

QString literal(std::string_view text) {
    return qs(text).replace('&', "&&");
}

void setPlainToolTip(QWidget* widget, std::string_view text) {
    widget->setToolTip(plainTip(text));
}

QPushButton* button(const QString& text, const char* name, const std::function<void()>& press) {
    auto* made = new QPushButton(text);
    made->setObjectName(name);
    made->setAutoDefault(false);
    made->setFocusPolicy(Qt::TabFocus); // so that after a click, Enter is still the main button's
    if (press) QObject::connect(made, &QPushButton::clicked, made, press);
    return made;
}

QPushButton* withRole(QPushButton* button, const char* role) {
    button->setProperty("role", role);
    return button;
}

QPushButton* unless(const std::optional<std::string>& reason, QPushButton* button) {
    button->setEnabled(!reason);
    setPlainToolTip(button, reason.value_or(""));
    return button;
}

QAction* addItem(QMenu* menu, const QString& text, const std::function<void()>& choose,
                 const std::optional<std::string>& reason) {
    QAction* item = menu->addAction(text, menu, choose);
    item->setEnabled(!reason);
    item->setToolTip(plainTip(reason.value_or("")));
    menu->setToolTipsVisible(true);
    return item;
}

QHBoxLayout* row(std::initializer_list<QWidget*> items) {
    auto* layout = new QHBoxLayout;
    layout->setContentsMargins({});
    for (QWidget* item : items) {
        if (item)
            layout->addWidget(item);
        else
            layout->addStretch();
    }
    return layout;
}

QIcon emblemIcon(const Kingdom& kingdom) {
    return QPixmap::fromImage(picture({16, 16}, qApp->devicePixelRatio(), [&](QPainter& painter) {
        paintEmblem(painter, {8, 8}, 5, kingdom.id, colourOf(kingdom),
                    colourOf(kingdom).lighter(130));
    }));
}

QPixmap dieIcon(int sides, int face, bool typed) {
    return QPixmap::fromImage(
        picture(dieIconSize, qApp->devicePixelRatio(), [&](QPainter& painter) {
            paintDie(painter, QRectF({}, dieIconSize).adjusted(3, 3, -3, -3), sides, face, typed);
        }));
}

Card::Card(std::string_view heading, Text style) : column_(new QVBoxLayout(this)) {
    setProperty("role", "card");
    column_->setContentsMargins(12, 10, 12, 12);
    column_->setSpacing(5);
    if (!heading.empty()) add(label(heading, style));
    setAccessibleName(qs(heading));
}

void Card::addFigure(std::string_view name, std::string_view value) {
    QLabel* left = label(name);
    QLabel* right = label(value, Text::Strong);
    left->setWordWrap(false);
    right->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QHBoxLayout* line = row({left, right});
    line->setStretch(1, 1);
    column_->addLayout(line);
}

void Card::addFigure(std::string_view name, std::string_view value,
                     const std::function<void()>& open) {
    QPushButton* link = withRole(button(literal(value), "figure", open), "link");
    link->setAccessibleName(qs(name) + ' ' + qs(value));
    link->setCursor(Qt::PointingHandCursor);
    QLabel* left = label(name);
    left->setWordWrap(false);
    addRow({left, nullptr, link});
}

QWidget* subViews(const char* name, const std::vector<std::pair<QString, QWidget*>>& views) {
    auto* tabs = new QTabWidget;
    tabs->setObjectName(name);
    tabs->setDocumentMode(true);
    for (const auto& [title, view] : views) tabs->addTab(view, title);
    return tabs;
}

CardColumn::CardColumn() {
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    setMinimumWidth(320);
}

// The old cards outlive this call, because one of their buttons may be what caused it.
void CardColumn::setCards(const std::vector<QWidget*>& cards) {
    if (QWidget* old = takeWidget()) old->deleteLater();
    auto* page = new QWidget;
    page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(10, 10, 10, 10);
    column->setSpacing(10);
    for (QWidget* card : cards)
        if (card) column->addWidget(card);
    column->addStretch(1);
    setWidget(page);
    page->show();
}

QWidget* cardStack(int spacing) {
    auto* stack = new QWidget;
    auto* column = new QVBoxLayout(stack);
    column->setContentsMargins({});
    column->setSpacing(spacing);
    return stack;
}

void restack(QWidget* stack, const std::vector<QWidget*>& cards) {
    qDeleteAll(stack->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    for (QWidget* card : cards)
        if (card) stack->layout()->addWidget(card);
}

WhenShown::WhenShown(QWidget* widget, std::function<void()> refresh)
    : QObject(widget), widget_(widget), refresh_(std::move(refresh)) {
    widget->installEventFilter(this);
}

void WhenShown::request() {
    due_ = !widget_->isVisible();
    if (!due_) refresh_();
}

bool WhenShown::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Show && std::exchange(due_, false)) refresh_();
    return false;
}

} // namespace periplus::ui
