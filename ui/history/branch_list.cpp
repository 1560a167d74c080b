#include "ui/history/branch_list.h"

#include "core/base/algorithm.h"
#include "ui/common/aside.h"
#include "ui/common/widgets.h"
#include "ui/paint/ink.h"

#include <QCheckBox>
#include <QInputDialog>
#include <QLabel>
#include <QListWidget>
#include <QVBoxLayout>

namespace periplus::ui {
namespace {

void askName(QWidget* parent, const QString& question, const std::string& name,
             const std::function<void(const std::string&)>& take) {
    auto* dialog = new QInputDialog(parent->window());
    dialog->setObjectName("branchName");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("Name the branch"));
    dialog->setLabelText(question);
    dialog->setTextValue(qs(name));
    QObject::connect(
        dialog, &QInputDialog::textValueSelected, parent,
        [take](const QString& text) { take(text.trimmed().toStdString()); }, Qt::QueuedConnection);
    dialog->open();
}

std::string placeOf(const Session& session, const Moment& moment) {
    return session.game().hasCampaign() ? dateText(moment.term.date())
                                        : fmt::format("turn {}", moment.turn);
}

class BranchList : public QWidget {
public:
    explicit BranchList(Session& session) : session_(session) {
        list_->setObjectName("branches");
        list_->setAccessibleName(tr("Branches"));
        list_->setWordWrap(true);
        list_->setSpacing(2);
        list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        undone_->setObjectName("undonePaths");
        setFixedWidth(230);
        auto* column = new QVBoxLayout(this);
        column->addWidget(label("Branches", Text::Strong));
        column->addWidget(list_, 1);
        column->addWidget(undone_);
        column->addLayout(row({go_, rename_}));

        auto* refresher = new WhenShown(this, [this] { refresh(); });
        connect(&session, &Session::changed, refresher, &WhenShown::request);
        connect(undone_, &QCheckBox::toggled, refresher, &WhenShown::request);
        connect(list_, &QListWidget::currentRowChanged, this, [this] {
            go_->setEnabled(chosen() && !chosen()->current);
            rename_->setEnabled(chosen() && chosen()->id != 0);
        });
        connect(list_, &QListWidget::itemDoubleClicked, go_, &QPushButton::click);
    }

private:
    const Branch* chosen() const {
        const int number = list_->currentRow();
        return number >= 0 && number < countOf(branches_) ? &branches_[number] : nullptr;
    }

    void refresh() {
        list_->clear();
        session_.attempt([this] { branches_ = session_.game().ask(&Annals::branches); });
        const auto unnamed = std::ranges::count(branches_, 0, &Branch::id);
        undone_->setText(tr("Paths that you undid (%1)").arg(unnamed));
        undone_->setVisible(unnamed > 0);
        for (const Branch& branch : branches_) {
            if (branch.id == 0 && !undone_->isChecked()) break;
            const std::string name = branch.id != 0 ? branch.name : "Undone: " + branch.tip.label;
            auto* item = new QListWidgetItem(
                qs(fmt::format("{}{}\nto {}", name, branch.current ? " (in play)" : "",
                               placeOf(session_, branch.tip))),
                list_);
            item->setFont(sans(13, branch.current ? QFont::DemiBold : QFont::Normal));
            if (branch.current) list_->setCurrentItem(item);
        }
    }

    void go() {
        if (chosen()->id == 0) return askToBranch(session_, chosen()->tip, this);
        runAside(session_, window(), tr("Changing branch…"),
                 [id = chosen()->id](Game& game, const Progress&) { game.switchTo(id); });
    }

    void rename() {
        askName(this, tr("Its new name:"), chosen()->name,
                [this, branch = *chosen()](const std::string& name) {
                    if (name != branch.name)
                        session_.change([=](Game& game) { game.renameBranch(branch.id, name); });
                });
    }

    Session& session_;
    std::vector<Branch> branches_;
    QListWidget* list_ = new QListWidget;
    QCheckBox* undone_ = new QCheckBox;
    QPushButton* go_ = button(tr("Switch to it"), "switchBranch", [this] { go(); });
    QPushButton* rename_ = button(tr("Rename…"), "renameBranch", [this] { rename(); });
};

} // namespace

QWidget* branchList(Session& session) {
    return new BranchList(session);
}

void askToBranch(Session& session, const Moment& moment, QWidget* parent) {
    int named = 0;
    session.attempt([&] {
        for (const Branch& branch : session.game().ask(&Annals::branches))
            named += int{branch.id != 0};
    });
    askName(
        parent,
        QObject::tr("Play goes on from there, and the present branch is kept. The new one's name:"),
        fmt::format("Branch {}, from {}", named + 1, placeOf(session, moment)),
        [&session, window = parent->window(), step = moment.step](const std::string& name) {
            runAside(session, window, QObject::tr("Going back…"),
                     [=](Game& game, const Progress&) { game.branchFrom(step, name); });
        });
}

} // namespace periplus::ui
