#pragma once

#include "ui/common/widgets.h"

#include <QDialog>

namespace periplus::ui {

/// A dialog in which something is made. It deletes itself when it closes, and has a line for what
/// went wrong.
class Workshop : public QDialog {
public:
    Workshop(const QString& title, const char* name, QSize size, QWidget* parent);

protected:
    /// Runs the work, and shows any refusal. Returns whether there was none.
    bool attempt(const std::function<void()>& work);
    void say(std::string_view text, bool isProblem = true);
    /// The content, over the line for problems and a row of buttons. A null button is a stretch.
    void furnish(QLayout* content, std::initializer_list<QWidget*> buttons);
    QPushButton* closer(const QString& text = tr("Cancel"));

    /// Whether closing would lose the player's work, so that he is asked first.
    virtual bool hasUnkeptWork() const { return false; }
    void reject() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLabel* problem_ = label("", Text::Problem);
    QLabel* news_ = label("", Text::Muted);
};

} // namespace periplus::ui
