#pragma once

// The plain parts that every view is built from. None of them reads a name as markup.

#include "ui/paint/ink.h"

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

class QMenu;

namespace periplus::ui {

enum class Text { Plain, Muted, Strong, Heading, Title, Problem };

QLabel* label(std::string_view text, Text style = Text::Plain);

/// For a button or a menu, where "&" would mark a shortcut.
QString literal(std::string_view text);
void setPlainToolTip(QWidget* widget, std::string_view text);

/// `name` is what tests find it by.
QPushButton* button(const QString& text, const char* name, const std::function<void()>& press);
QPushButton* withRole(QPushButton* button, const char* role);

/// Greys the button out, with the reason as its tip, if there is one.
QPushButton* unless(const std::optional<std::string>& reason, QPushButton* button);

/// An item that is greyed out, with the reason as its tip, if there is one.
QAction* addItem(QMenu* menu, const QString& text, const std::function<void()>& choose,
                 const std::optional<std::string>& reason = {});

/// A null item is a stretch.
QHBoxLayout* row(std::initializer_list<QWidget*> items);

QIcon emblemIcon(const Kingdom& kingdom);

constexpr QSize dieIconSize(34, 34);
QPixmap dieIcon(int sides, int face, bool typed = false);

/// A column of widgets in a rounded frame.
class Card : public QFrame {
public:
    explicit Card(std::string_view heading = {}, Text style = Text::Strong);

    template <class W>
    W* add(W* widget) {
        column_->addWidget(widget);
        return widget;
    }
    void addRow(std::initializer_list<QWidget*> items) { column_->addLayout(row(items)); }
    /// A name on the left, and its value on the right.
    void addFigure(std::string_view name, std::string_view value);
    /// The same, with a value that can be clicked.
    void addFigure(std::string_view name, std::string_view value,
                   const std::function<void()>& open);

private:
    QVBoxLayout* column_;
};

/// The parts of one view, under tabs of their own.
QWidget* subViews(const char* name, const std::vector<std::pair<QString, QWidget*>>& views);

/// Cards in a column that scrolls.
class CardColumn : public QScrollArea {
public:
    CardColumn();

    /// Null cards are left out.
    void setCards(const std::vector<QWidget*>& cards);
};

/// A bare column whose contents `restack` replaces at once. Null cards are left out.
QWidget* cardStack(int spacing = 10);
void restack(QWidget* stack, const std::vector<QWidget*>& cards);

/// Calls `refresh` now if the widget is on show, and otherwise when it next is.
class WhenShown : public QObject {
public:
    WhenShown(QWidget* widget, std::function<void()> refresh);

    void request();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* widget_;
    std::function<void()> refresh_;
    bool due_ = true;
};

} // namespace periplus::ui
