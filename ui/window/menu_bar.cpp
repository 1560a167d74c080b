#include "ui/window/menu_bar.h"

#include "core/base/algorithm.h"
#include "core/dice/stream.h"
#include "core/game/amendments.h"
#include "core/game/story.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/diary/publishing.h"
#include "ui/editor/house_rules.h"
#include "ui/editor/roster_dialog.h"
#include "ui/editor/world_editor.h"
#include "ui/forms/forms.h"
#include "ui/forms/menus.h"
#include "ui/log/dice_tray.h"
#include "ui/start/recent_files.h"
#include "ui/tables/pages.h"
#include "ui/window/campaign_page.h"
#include "ui/window/long_run.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QTabBar>

namespace periplus::ui {
namespace {

using Command = std::function<void()>;

class MenuBar : public QMenuBar {
public:
    explicit MenuBar(MainWindow& window)
        : window_(window), session_(window.session()), page_(window.page()) {
        addFileMenu();
        if (session_) addEditMenu();
        addViewMenu();
        if (session_ && session_->game().hasCampaign()) addCampaignMenu();
        addDiceMenu();
        addHelpMenu();
    }

private:
    QAction* add(QMenu* menu, const QString& text, const Command& command,
                 const QKeySequence& key = {}) {
        QAction* item = menu->addAction(text, this, [this, command] { window_.attempt(command); });
        item->setShortcut(key);
        return item;
    }

    /// Runs now, and after each change to the campaign.
    void keepUp(const Command& update) {
        connect(session_, &Session::changed, this, update);
        update();
    }

    /// A submenu that is filled afresh each time it opens.
    void addLiveMenu(QMenu* menu, const QString& title, const std::function<void(QMenu*)>& fill) {
        QMenu* submenu = menu->addMenu(title);
        connect(submenu, &QMenu::aboutToShow, this, [submenu, fill] {
            submenu->clear();
            fill(submenu);
        });
    }

    void addSwitch(QMenu* menu, const QString& text, bool on,
                   const std::function<void(bool)>& set) {
        QAction* item = menu->addAction(text);
        item->setCheckable(true);
        item->setChecked(on);
        connect(item, &QAction::triggered, this, set);
    }

    void addFileMenu() {
        QMenu* menu = addMenu(tr("&File"));
        add(
            menu, tr("&New campaign…"), [this] { window_.showStartPage(); }, QKeySequence::New);
        add(
            menu, tr("&Open…"), [this] { window_.browse(); }, QKeySequence::Open);
        addLiveMenu(menu, tr("Open &recent"), [this](QMenu* recent) {
            for (const RecentFile& file : recentFiles())
                add(recent, literal(QFileInfo(file.path).fileName().toStdString()),
                    [this, file] { window_.open(file.path); });
        });
        if (session_ && session_->game().hasCampaign()) {
            menu->addSeparator();
            add(
                menu, tr("&Publish the diary…"),
                [this] {
                    if (page_->putAway()) askToPublish(*session_, page_);
                },
                Qt::CTRL | Qt::Key_P);
            add(menu, tr("Save the &map…"), [this] {
                askToSaveMap(*session_, endOf(session_->game(), session_->state().now().id), page_);
            });
            add(menu, tr("Save the &ledger…"), [this] { askToSaveLedger(*session_, {}, page_); });
        }
        if (session_)
            add(
                menu, tr("&Close"), [this] { window_.showStartPage(); }, Qt::CTRL | Qt::Key_W);
        menu->addSeparator();
        add(
            menu, tr("&Quit"), [this] { window_.close(); }, Qt::CTRL | Qt::Key_Q);
    }

    void addEditMenu() {
        QMenu* menu = addMenu(tr("&Edit"));
        QAction* undo = add(
            menu, {}, [this] { session_->undo(); }, QKeySequence::Undo);
        QAction* redo = add(menu, {}, [this] { session_->redo(); });
        redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
        keepUp([this, undo, redo] {
            const auto name = [](QAction* item, const QString& verb,
                                 const std::optional<std::string>& what) {
                item->setEnabled(what.has_value());
                item->setText(what ? verb + ": " + literal(*what) : verb);
            };
            name(undo, tr("&Undo"), session_->undoLabel());
            name(redo, tr("&Redo"), session_->redoLabel());
        });
        menu->addSeparator();
        add(
            menu, tr("&Write in the diary"), [this] { page_->beginNote(); }, Qt::CTRL | Qt::Key_D);
        add(
            menu, tr("Select the &next force"), [this] { page_->nextFleet(); }, Qt::Key_N);
        add(
            menu, tr("&Orders for the selection…"),
            [this] {
                popUp(menuFor(*session_, session_->selection(), page_),
                      page_->mapToGlobal(page_->rect().center()));
            },
            Qt::Key_O);
    }

    void addViewMenu() {
        QMenu* menu = addMenu(tr("&View"));
        if (page_) {
            for (int view = 0; view < page_->tabs().count(); ++view)
                add(
                    menu, page_->tabs().tabText(view),
                    [this, view] { page_->tabs().setCurrentIndex(view); },
                    QKeySequence(QString("Ctrl+%1").arg(view + 1)));
            menu->addSeparator();
            add(menu, tr("Zoom &in"), [this] {
                page_->zoomBy(1.3);
            })->setShortcuts({QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal});
            add(
                menu, tr("Zoom &out"), [this] { page_->zoomBy(1 / 1.3); }, QKeySequence::ZoomOut);
            add(
                menu, tr("&Whole map"), [this] { page_->showAll(); }, Qt::CTRL | Qt::Key_0);
            menu->addSeparator();
        }
        addSwitch(menu, tr("W&recks"), QSettings().value("wrecks").toBool(), [this](bool on) {
            QSettings().setValue("wrecks", on);
            if (session_) Q_EMIT session_->changed();
        });
        addSwitch(menu, tr("&Animate moves"), QSettings().value("animate", true).toBool(),
                  [](bool on) { QSettings().setValue("animate", on); });
        addSwitch(menu, tr("&Dark"), rememberedTheme() == Theme::Dark, [this](bool on) {
            QSettings().setValue("dark", on);
            applyTheme(rememberedTheme());
            if (session_) Q_EMIT session_->changed();
        });
    }

    void addCampaignMenu() {
        QMenu* menu = addMenu(tr("&Campaign"));
        add(menu, tr("&Go on\tEnter"), [this] { page_->goOn(); });
        add(menu, tr("&Play on until something needs me\tShift+Enter"),
            [this] { page_->playOn(); });
        addLiveMenu(menu, tr("&You command"), [this](QMenu* sides) {
            for (const Kingdom& kingdom : session_->state().kingdoms)
                if (!kingdom.ended && kingdom.origin != Origin::Nomads)
                    addSwitch(sides, literal(kingdom.name), kingdom.player,
                              [this, id = kingdom.id](bool on) {
                                  session_->act(action::Command{{}, id, on});
                              });
        });
        QAction* fog = add(menu, tr("F&og of war"), [this] {
            session_->act(action::Fog{{}, !session_->state().status().fog});
        });
        fog->setCheckable(true);
        keepUp([this, fog] { fog->setChecked(session_->state().status().fog); });
        std::vector<QAction*> needNoDie{fog};
        QMenu* computer = menu->addMenu(tr("&Let the computer play"));
        needNoDie.push_back(computer->menuAction());
        for (const auto& [text, seasons] : {std::pair("This season", 1),
                                            {"A year", 4},
                                            {"Ten years", 40},
                                            {"A hundred years", 400}})
            add(computer, text, [this, count = seasons] {
                if (page_->putAway()) playSeasons(*session_, count, &window_);
            });
        menu->addSeparator();
        const auto correct = [&](const QString& text, const Command& command) {
            needNoDie.push_back(add(menu, text, command));
        };
        correct(tr("Edit the wo&rld…"),
                [this] { openWorldEditor(window_.library(), *session_, &window_); });
        correct(tr("&House rules…"),
                [this] { openHouseRules(window_.library(), *session_, &window_); });
        correct(tr("&Import a roster…"), [this] {
            const QString path = QFileDialog::getOpenFileName(
                &window_, tr("Import a roster"), campaignFolder(),
                tr("Spreadsheets saved as text (*.csv *.tsv *.txt);;All files (*)"));
            if (!path.isEmpty()) openRoster(*session_, toPath(path), &window_);
        });
        menu->addSeparator();
        correct(tr("Add a &fleet…"), [this] { askGain(*session_, {}, page_); });
        correct(tr("Add an &army…"), [this] { askArmy(*session_, {}, page_); });
        correct(tr("Add a l&eader…"), [this] { askLeader(*session_, {}, page_); });
        correct(tr("War, &peace and alliance…"), [this] { askRelation(*session_, page_); });
        correct(tr("Change the &wind…"), [this] { askWind(*session_, page_); });
        correct(tr("&Next season, without rolling"), [this] {
            if (page_->putAway()) session_->act(action::SkipSeason{});
        });
        needNoDie.back()->setShortcut(Qt::CTRL | Qt::Key_Right);
        keepUp([this, needNoDie] {
            for (QAction* item : needNoDie)
                item->setEnabled(!session_->game().dieRequest() && !session_->game().fight());
        });
    }

    void addDiceMenu() {
        QMenu* menu = addMenu(tr("&Dice"));
        add(
            menu, tr("Dice &tray…"),
            [this] {
                openDiceTray(session_ ? session_->game().rules() : window_.library().rules(),
                             window_.library().phrases(), &window_);
            },
            Qt::CTRL | Qt::Key_T);
        if (!session_) return;
        addLiveMenu(menu, tr("&I throw my own dice for"), [this](QMenu* own) { addOwnDice(own); });
        if (session_->game().hasCampaign())
            addLiveMenu(menu, tr("&Roll a table of my own"),
                        [this](QMenu* tables) { addOwnTables(tables); });
        add(menu, tr("Take &fresh dice"), [this] {
            session_->act(action::Reseed{{}, freshSeed()});
        });
    }

    void addOwnTables(QMenu* menu) {
        for (const auto& table : session_->game().rules().tables)
            add(menu, literal(table.first), [this, name = table.first] {
                session_->play([name](Game& game) {
                    rollOwnTable(game, name);
                    return Session::Events{game.log({game.state().now().id.value}).back()};
                });
            });
        if (menu->isEmpty())
            menu->addAction(tr("Write one under Campaign, House rules"))->setEnabled(false);
    }

    void addOwnDice(QMenu* menu) {
        const auto choose = [this](const std::vector<RollGroup>& groups) {
            session_->change([groups](Game& game) { game.setOwnDice(groups); });
        };
        const std::vector<RollGroup> own = session_->game().ownDice();
        const QStringList names{
            tr("Wind"),           tr("Storms"),           tr("Winter"), tr("Battles on the table"),
            tr("Leaders' fates"), tr("Battles on hexes"), tr("Armies"), tr("Courts and chance"),
            tr("Playing cards")};
        for (const RollGroup group : valuesOf<RollGroup>())
            addSwitch(menu, names.at(static_cast<int>(group)), contains(own, group), [=](bool on) {
                std::vector<RollGroup> groups = own;
                std::erase(groups, group);
                if (on) groups.push_back(group);
                choose(groups);
            });
        menu->addSeparator();
        add(menu, tr("Everything"), [=] { choose(valuesOf<RollGroup>()); });
        add(menu, tr("Nothing"), [=] { choose({}); });
    }

    void addHelpMenu() {
        QMenu* menu = addMenu(tr("&Help"));
        add(
            menu, tr("&Keys and mouse"),
            [this] {
                QMessageBox::about(
                    &window_, tr("Keys and mouse"),
                    tr("<p><b>Enter</b> presses the main button. <b>Ctrl+Z</b> undoes anything.</p>"
                       "<p><b>Click</b> a fleet, then where it should sail. <b>Drag</b> an army "
                       "onto a fleet to embark "
                       "it, or a fleet onto another to merge them. <b>Right-click</b> for "
                       "everything else.</p>"
                       "<p><b>Drag</b> the map to pan it, and <b>scroll</b> to zoom.</p>"
                       "<p><b>N</b> selects your next force, <b>O</b> lists its orders, and "
                       "<b>Esc</b> lets it go.</p>"
                       "<p>On the hexes, <b>double-click</b> picks up a line, <b>Shift+drag</b> a "
                       "box of ships, and <b>Ctrl+A</b> all. <b>C</b> lets your captain finish.</p>"
                       "<p><b>1</b> to <b>0</b> give the face of your own die.</p>"));
            },
            QKeySequence::HelpContents);
        add(menu, tr("&About Periplus"), [this] {
            QMessageBox::about(
                &window_, tr("About Periplus"),
                tr("<h3>Periplus %1</h3><p>It plays <i>Decimo</i>, by John Barnard, "
                   "from Lone Warrior 139 and 140, "
                   "the journal of the Solo Wargamers Association. House rules fill "
                   "the gaps, and are marked.</p>"
                   "<p><i>Ram or Die!</i> is by Matt Fritz. <i>CLASSIS</i> is by "
                   "Daniele Varelli, in Kepa Lyman's hex form. <i>Galley</i> is by “The Dark”. "
                   "<i>Scruby</i> is by Jack Scruby, as George Sivess plays him.</p>"
                   "<p>The coasts are from Natural Earth. Periplus is free software "
                   "under the GNU GPL, version 3 or later.</p>")
                    .arg(QApplication::applicationVersion()));
        });
    }

    MainWindow& window_;
    Session* session_;
    CampaignPage* page_;
};

} // namespace

QMenuBar* makeMenuBar(MainWindow& window) {
    return new MenuBar(window);
}

} // namespace periplus::ui
