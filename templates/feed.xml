{% macro listing(news) %}
<ul>
{% for story in news.stories %}
{% set lead = story.group.lead %}
<li><a href="{{ story.url(page_url) }}">{{ story.subject }}</a>: {{ story.effect }} ({{ lead.before|value(lead.unit) }} → {{ lead.after|value(lead.unit) }}), in {{ labels.timeline_label(story.timeline) }}
{{- "; since undone" if story.group.undone }}{{ "; acknowledged" if story.group.acknowledged }}</li>
{% endfor %}
</ul>
{% endmacro %}
<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
<id>{{ identify("changes") }}</id>
<title>{{ title }}: benchmark changes</title>
<updated>{{ (entries[0].time if entries else 0)|instant }}</updated>
<link rel="self" href="{{ feed_url }}"/>
<link href="{{ urls.view_url(page_url, 'changes') }}"/>
<author><name>benchtrail</name></author>
{% for news in entries %}
{% set worst, commit = news.stories[0], news.run.commit.id %}
<entry>
<id>{{ identify(commit) }}</id>
<title>{{ commit[:7] }}: {{ worst.subject }}, {{ worst.effect }}
{%- if news.stories|length > 1 %}, and {{ news.stories|length - 1 }} more{% endif %}</title>
<updated>{{ news.time|instant }}</updated>
<link href="{{ urls.commit_url(page_url, commit) }}"/>
<content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">
<p>{{ labels.subject(news.run) }}{% if labels.author(news.run) %} ({{ labels.author(news.run) }}){% endif %}</p>
{{ listing(news) }}</div></content>
</entry>
{% endfor %}
</feed>
