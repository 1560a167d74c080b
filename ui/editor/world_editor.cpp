#include "ui/editor/world_editor.h"

#include "core/base/algorithm.h"
#include "core/formats/toml_writer.h"
#include "core/game/amendments.h"
#include "ui/editor/sheet_table.h"
#include "ui/editor/workshop.h"
#include "ui/editor/world_canvas.h"
#include "ui/start/recent_files.h"

#include <QDir>
#include <QFileDialog>
#include <QListWidget>
#include <QSplitter>

namespace periplus::ui {
namespace {

class WorldEditor : public Workshop {
public:
    /// `keep` is called when the player has finished, and after each edit with `false`.
    using Keep = std::function<void(const WorldDraft&, bool finished)>;

    WorldEditor(Library library, const WorldDraft& draft, Document rules, Keep keep,
                QWidget* parent)
        : Workshop(draft.inPlay ? tr("Edit the world") : tr("Your own world"), "worldEditor",
                   {1440, 920}, parent),
          library_(std::move(library)), rules_(std::move(rules)), keep_(std::move(keep)),
          draft_(draft), sheets_(sheetsFor(draft)) {
        furnish(makeContent(),
                {undo_, redo_,
                 button(tr("Save as a scenario…"), "saveScenario", [this] { saveAs(); }), nullptr,
                 closer(tr("Close")), next_,
                 withRole(button(draft.inPlay ? tr("Apply") : tr("Finish, and choose sides"),
                                 "finish", [this] { finish(); }),
                          "main")});
        undo_->setShortcut(QKeySequence::Undo);
        redo_->setShortcut(QKeySequence::Redo);
        next_->setVisible(!draft.inPlay);
        keeper_.setSingleShot(true);
        keeper_.setInterval(1500);
        connect(&keeper_, &QTimer::timeout, this, [this] { keepQuietly(); });
        canvas_->clicked = [this](QPointF at, Qt::MouseButton pressed) {
            click(canvas_->tribanAt(at), pressed);
        };
        connect(steps_, &QListWidget::currentRowChanged, this, [this] { showStep(); });
        connect(table_->selectionModel(), &QItemSelectionModel::currentChanged, this, [this] {
            if (const auto current = table_->currentRow(); current && sheet().isOfTribans)
                canvas_->pick({*current});
        });
        steps_->setCurrentRow(0);
        refresh();
    }

protected:
    bool hasUnkeptWork() const override { return !isKept_; }
    void reject() override {
        keepQuietly();
        Workshop::reject();
    }

private:
    const Sheet& sheet() const { return sheets_.at(steps_->currentRow()); }

    QLayout* makeContent() {
        steps_->setObjectName("steps");
        steps_->setAccessibleName(tr("The parts of the world"));
        steps_->setFixedWidth(160);
        for (const Sheet& each : sheets_)
            steps_->addItem(qs(draft_.inPlay || each.isRare
                                   ? each.title
                                   : fmt::format("{}. {}", steps_->count() + 1, each.title)));
        problems_->setObjectName("problems");
        auto* lower = new QWidget;
        auto* column = new QVBoxLayout(lower);
        column->setContentsMargins({});
        QHBoxLayout* tools = row({hint_, add_, remove_});
        tools->setStretch(0, 1);
        column->addLayout(tools);
        column->addWidget(table_, 1);
        column->addWidget(problems_);
        auto* halves = new QSplitter(Qt::Vertical);
        halves->addWidget(canvas_);
        halves->addWidget(lower);
        halves->setSizes({500, 380});
        return row({steps_, halves});
    }

    void showStep() {
        hint_->setText(qs(sheet().hint));
        add_->setVisible(static_cast<bool>(sheet().add));
        remove_->setVisible(static_cast<bool>(sheet().remove));
        const int following = steps_->currentRow() + 1;
        next_->setEnabled(following < countOf(sheets_) && !sheets_[following].isRare);
        canvas_->showLinks(sheet().isOfTribans);
        table_->showSheet(sheet());
    }

    void click(TribanId triban, Qt::MouseButton pressed) {
        const TribanId picked = canvas_->picked();
        if (!triban) return;
        if (pressed == Qt::RightButton) {
            if (sheet().isOfTribans && picked && picked != triban)
                apply([&](WorldDraft& draft) { draft.toggleLink(picked, triban); });
            return;
        }
        if (sheet().isOfTribans) {
            for (int step = 0; step < countOf(sheets_); ++step)
                if (sheets_[step].isOfTribans && contains(sheets_[step].rows(draft_), triban.value))
                    steps_->setCurrentRow(step);
            table_->goToRow(triban.value);
        }
        canvas_->pick(triban);
        say(draft_.map()[triban].name, false);
    }

    bool apply(const SheetTable::Edit& edit) {
        return attempt([&] {
            constexpr std::size_t mostUndos = 100;
            WorldDraft changed = edited(draft_, edit);
            if (earlier_.size() == mostUndos) earlier_.erase(earlier_.begin());
            earlier_.push_back(std::exchange(draft_, std::move(changed)));
            later_.clear();
            touch();
        });
    }

    void travel(std::vector<WorldDraft>& from, std::vector<WorldDraft>& to) {
        to.push_back(std::exchange(draft_, std::move(from.back())));
        from.pop_back();
        touch();
    }

    void touch() {
        isKept_ = false;
        keeper_.start();
        refresh();
    }

    void refresh() {
        constexpr std::size_t mostShown = 3;
        table_->refresh();
        canvas_->showWorld(draft_.world, draft_.state);
        undo_->setEnabled(!earlier_.empty());
        redo_->setEnabled(!later_.empty());
        const std::vector<std::string> problems = problemsOf(draft_);
        QStringList lines;
        for (const std::string& problem :
             std::span(problems).first(std::min(mostShown, problems.size())))
            lines << "⚠ " + qs(problem);
        if (problems.size() > mostShown)
            lines.last() += tr(" And %1 more.").arg(problems.size() - mostShown);
        problems_->setText(lines.isEmpty() ? tr("No problems found.") : lines.join('\n'));
    }

    /// A world that cannot be played yet has no file. Its problems are on show already.
    void keepQuietly() {
        if (isKept_ || draft_.inPlay) return;
        try {
            keep_(draft_, false);
            isKept_ = true;
        } catch (const Refusal&) {
            isKept_ = false;
        }
    }

    void finish() {
        setFocus();
        if (!attempt([&] { keep_(draft_, true); })) return;
        keeper_.stop();
        accept();
    }

    void saveAs() {
        const QString ending = qs(parcelExtension);
        QString path = QFileDialog::getSaveFileName(
            this, tr("Save as a scenario"), QDir(campaignFolder()).filePath("scenario" + ending),
            tr("Periplus scenarios (*%1)").arg(ending));
        if (path.isEmpty()) return;
        if (!path.endsWith(ending) && !QFile::exists(path + ending)) path += ending;
        if (attempt([&] { writeFile(toPath(path), parcelOf(setupOf(library_, draft_, rules_))); }))
            say(fmt::format("Saved as {}. That one file is all that a friend needs.",
                            QDir::toNativeSeparators(path).toStdString()),
                false);
    }

    Library library_;
    Document rules_;
    Keep keep_;
    WorldDraft draft_;
    std::vector<WorldDraft> earlier_;
    std::vector<WorldDraft> later_;
    std::vector<Sheet> sheets_;
    bool isKept_ = draft_.inPlay || !draft_.about.map.empty(); ///< a new map has no file yet
    QTimer keeper_;

    QListWidget* steps_ = new QListWidget;
    WorldCanvas* canvas_ = new WorldCanvas;
    SheetTable* table_ =
        new SheetTable(draft_, [this](const SheetTable::Edit& edit) { apply(edit); });
    QLabel* hint_ = label("");
    QLabel* problems_ = label("", Text::Muted);
    QPushButton* undo_ = button(tr("Undo"), "undoEdit", [this] { travel(earlier_, later_); });
    QPushButton* redo_ = button(tr("Redo"), "redoEdit", [this] { travel(later_, earlier_); });
    QPushButton* next_ = button(tr("Next step"), "next",
                                [this] { steps_->setCurrentRow(steps_->currentRow() + 1); });
    QPushButton* add_ = button(tr("Add"), "add", [this] {
        if (apply([&](WorldDraft& draft) { sheet().add(draft, canvas_->picked()); }))
            table_->editLastRow();
    });
    QPushButton* remove_ = button(tr("Remove"), "remove", [this] {
        if (const auto current = table_->currentRow())
            apply([&](WorldDraft& draft) { sheet().remove(draft, *current); });
    });
};

} // namespace

void openWorldEditor(const Library& library, const Setup& setup, QWidget* parent,
                     const std::function<void(const QString&)>& done) {
    // The file is named for the title, and moves when that changes.
    const auto keep = [library, done, rules = setup.texts.rules, title = std::string(),
                       path = QString()](const WorldDraft& draft, bool finished) mutable {
        const std::string& wanted = draft.state.status().title;
        const QString to =
            wanted == title ? path : freshCampaignPath(qs(wanted), qs(parcelExtension));
        QDir().mkpath(campaignFolder());
        writeFile(toPath(to), parcelOf(setupOf(library, draft, rules)));
        if (!path.isEmpty() && to != path) QFile::remove(path);
        path = to;
        title = wanted;
        if (finished) done(path);
    };
    (new WorldEditor(library, draftOf(setup), setup.texts.rules, keep, parent))->open();
}

void openWorldEditor(const Library& library, Session& session, QWidget* parent) {
    const WorldDraft before = draftOf(session.game());
    const auto keep = [&session, before](const WorldDraft& after, bool) {
        session.amend([&](Game& game) { applyDraft(game, before, after); });
    };
    (new WorldEditor(library, before, {"The rules", writeRules(session.game().rules())}, keep,
                     parent))
        ->open();
}

} // namespace periplus::ui
