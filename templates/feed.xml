{% macro listing(commit) %}
<ul>
{% for finding in commit.findings %}
{% set timeline, lead = timelines[finding.timeline], finding.changes[0] %}
{% set benchmark = timeline.benchmarks[lead.benchmark] %}
{% set url = urls.view_url(page_url, "benchmark", suite=timeline.suite, machine=timeline.machine, name=benchmark.name, metric=lead.metric, run=lead.run_key) %}
<li>{% if finding.changes[1:] %}{{ finding.subject }}, most in {% endif %}<a href="{{ url }}">{{ benchmark.short }}</a>: {{ lead.effect }} ({{ lead.before }} → {{ lead.after }}), in {{ timeline.label }}
{%- for remark in remarks(finding) %}; {{ remark }}{% endfor %}
{% for sentence in lead.why %}<br/>{{ sentence }}{% endfor %}</li>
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
{% for commit in entries %}
{% set worst = commit.findings[0] %}
{% set lead = worst.changes[0] %}
<entry>
<id>{{ identify(commit.commit ~ (commit.environment or "")) }}</id>
<title>{{ commit.environment or commit.commit[:7] }}:
{{- " " }}{% if worst.changes[1:] %}{{ worst.subject }}{% else %}{{ timelines[worst.timeline].benchmarks[lead.benchmark].short }}{% endif %}, {{ lead.effect }}{{ " at most" if worst.changes[-1].effect != lead.effect }}
{%- if commit.findings[1:] %}, and {{ commit.findings|length - 1 }} more{% endif %}</title>
<updated>{{ commit.time|instant }}</updated>
<link href="{{ urls.commit_url(page_url, commit.commit) }}"/>
<content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">
{% if commit.environment %}
<p>No commit is the cause. This environment was first measured with {{ commit.commit[:7] }}.</p>
{% else %}
<p>{{ commit.subject }}{% if commit.author %} ({{ commit.author }}){% endif %}</p>
{% endif %}
{{ listing(commit) }}</div></content>
</entry>
{% endfor %}
</feed>
