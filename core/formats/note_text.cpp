#include "core/formats/note_text.h"

#include "core/base/limits.h"

#include <cmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <vector>

namespace periplus {
namespace {

using Tree = std::unique_ptr<cmark_node, decltype(&cmark_node_free)>;

template <class Visit>
void walk(cmark_node* root, Visit visit) {
    const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walker(cmark_iter_new(root),
                                                                         cmark_iter_free);
    for (cmark_event_type event{}; (event = cmark_iter_next(walker.get())) != CMARK_EVENT_DONE;)
        visit(cmark_iter_get_node(walker.get()), event == CMARK_EVENT_ENTER);
}

std::string taken(char* rendered) {
    const std::unique_ptr<char, void (*)(void*)> owner(rendered,
                                                       cmark_get_default_mem_allocator()->free);
    return rendered;
}

cmark_node* textNode(const std::string& text) {
    cmark_node* node = cmark_node_new(CMARK_NODE_TEXT);
    cmark_node_set_literal(node, text.c_str());
    return node;
}

cmark_node* around(cmark_node_type type, cmark_node* child) {
    cmark_node* node = cmark_node_new(type);
    cmark_node_append_child(node, child);
    return node;
}

cmark_node* plainParagraph(std::string_view text) {
    cmark_node* paragraph = cmark_node_new(CMARK_NODE_PARAGRAPH);
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        cmark_node_append_child(paragraph, textNode(std::string(line)));
        if (!text.empty()) cmark_node_append_child(paragraph, cmark_node_new(CMARK_NODE_LINEBREAK));
    }
    return paragraph;
}

/// A new node with the children of an old one.
cmark_node* recast(cmark_node* old, cmark_node_type type) {
    cmark_node* node = cmark_node_new(type);
    while (cmark_node* child = cmark_node_first_child(old)) cmark_node_append_child(node, child);
    return node;
}

bool isWebAddress(std::string_view url) {
    return url.starts_with("https://") || url.starts_with("http://") || url.starts_with("mailto:");
}

/// What stands in for a node that a note may not have, or null. A new line is a new line, as in any
/// notebook, and a heading is only bold, since the diary has its own.
cmark_node* substituteFor(cmark_node* node) {
    switch (cmark_node_get_type(node)) {
    case CMARK_NODE_HTML_BLOCK: return plainParagraph(cmark_node_get_literal(node));
    case CMARK_NODE_HTML_INLINE: return textNode(cmark_node_get_literal(node));
    case CMARK_NODE_SOFTBREAK: return cmark_node_new(CMARK_NODE_LINEBREAK);
    case CMARK_NODE_HEADING: return around(CMARK_NODE_PARAGRAPH, recast(node, CMARK_NODE_STRONG));
    case CMARK_NODE_IMAGE:
    case CMARK_NODE_LINK: {
        const std::string url = cmark_node_get_url(node);
        cmark_node* link =
            recast(node, isWebAddress(url) ? CMARK_NODE_LINK : CMARK_NODE_CUSTOM_INLINE);
        cmark_node_set_url(link, url.c_str());
        if (!cmark_node_first_child(link))
            cmark_node_append_child(link, textNode(url));
        else if (!isWebAddress(url))
            cmark_node_append_child(link, textNode(" (" + url + ")"));
        return link;
    }
    default: return nullptr;
    }
}

Tree treeOf(const std::string& lead, const std::string& markdown) {
    Tree tree(cmark_parse_document(markdown.data(), markdown.size(), CMARK_OPT_DEFAULT),
              cmark_node_free);
    std::vector<cmark_node*> nodes;
    int depth = 0;
    int deepest = 0;
    walk(tree.get(), [&](cmark_node* node, bool entering) {
        if (entering) nodes.push_back(node);
        if (cmark_node_first_child(node)) deepest = std::max(deepest, depth += entering ? 1 : -1);
    });
    if (deepest > limits::nesting) {
        nodes.clear();
        tree.reset(around(CMARK_NODE_DOCUMENT, plainParagraph(markdown)));
    }
    for (cmark_node* node : nodes) {
        if (cmark_node* substitute = substituteFor(node)) {
            cmark_node_replace(node, substitute);
            cmark_node_free(node);
        }
    }
    if (lead.empty()) return tree;
    if (cmark_node_get_type(cmark_node_first_child(tree.get())) != CMARK_NODE_PARAGRAPH)
        cmark_node_prepend_child(tree.get(), cmark_node_new(CMARK_NODE_PARAGRAPH));
    cmark_node_prepend_child(cmark_node_first_child(tree.get()), textNode(" "));
    cmark_node_prepend_child(cmark_node_first_child(tree.get()),
                             around(CMARK_NODE_STRONG, textNode(lead + ':')));
    return tree;
}

/// What goes before a node's children, and what after.
std::pair<std::string, std::string> bbcodeAround(cmark_node* node) {
    const auto literal = [&] { return bbcodeText(cmark_node_get_literal(node)); };
    switch (cmark_node_get_type(node)) {
    case CMARK_NODE_TEXT:
    case CMARK_NODE_CODE: return {literal(), ""};
    case CMARK_NODE_CODE_BLOCK: return {"[code]" + literal() + "[/code]\n", ""};
    case CMARK_NODE_LINEBREAK: return {"\n", ""};
    case CMARK_NODE_THEMATIC_BREAK: return {"* * *\n\n", ""};
    case CMARK_NODE_PARAGRAPH:
        return {"",
                cmark_node_get_type(cmark_node_parent(node)) == CMARK_NODE_ITEM ? "\n" : "\n\n"};
    case CMARK_NODE_EMPH: return {"[i]", "[/i]"};
    case CMARK_NODE_STRONG: return {"[b]", "[/b]"};
    case CMARK_NODE_BLOCK_QUOTE: return {"[quote]", "[/quote]\n"};
    case CMARK_NODE_LIST:
        return {cmark_node_get_list_type(node) == CMARK_ORDERED_LIST ? "[list=1]\n" : "[list]\n",
                "[/list]\n"};
    case CMARK_NODE_ITEM: return {"[*]", ""};
    case CMARK_NODE_LINK: {
        std::string url;
        for (const char c : std::string_view(cmark_node_get_url(node)))
            url += std::string_view("[]\"'<> ").find(c) == std::string_view::npos
                       ? std::string(1, c)
                       : fmt::format("%{:02X}", c);
        return {"[url=" + url + "]", "[/url]"};
    }
    default: return {};
    }
}

} // namespace

std::string noteAsHtml(const std::string& lead, const std::string& markdown) {
    return taken(cmark_render_html(treeOf(lead, markdown).get(), CMARK_OPT_DEFAULT));
}

std::string noteAsMarkdown(const std::string& lead, const std::string& markdown) {
    return taken(cmark_render_commonmark(treeOf(lead, markdown).get(), CMARK_OPT_DEFAULT, 0));
}

std::string noteAsBbcode(const std::string& lead, const std::string& markdown) {
    std::string out;
    walk(treeOf(lead, markdown).get(), [&](cmark_node* node, bool entering) {
        const auto [before, after] = bbcodeAround(node);
        out += entering ? before : after;
    });
    return out.erase(out.find_last_not_of('\n') + 1);
}

std::string htmlText(std::string_view text) {
    const Tree paragraph(plainParagraph(text), cmark_node_free);
    const std::string html = taken(cmark_render_html(paragraph.get(), CMARK_OPT_DEFAULT));
    return html.substr(std::size("<p>") - 1, html.size() - (std::size("<p></p>\n") - 1));
}

std::string markdownText(std::string_view text) {
    const Tree paragraph(plainParagraph(text), cmark_node_free);
    std::string markdown = taken(cmark_render_commonmark(paragraph.get(), CMARK_OPT_DEFAULT, 0));
    return markdown.erase(markdown.find_last_not_of('\n') + 1);
}

// Forums agree on no escape, but none sees a tag whose bracket is followed by a word joiner.
std::string bbcodeText(std::string_view text) {
    std::string out;
    for (const char c : text) out += c == '[' ? std::string("[\u2060") : std::string(1, c);
    return out;
}

} // namespace periplus
