// Generated from templates/scripts by make bundle.
"use strict";(()=>{function l(t,e={},...n){let o=$t(document.createElement(t),e);for(let r of K(n.flat()))o.append(r);return o}function E(t,e,...n){let o=document.createElementNS(
"http://www.w3.org/2000/svg",t);return o.append(...n),$t(o,e)}function $t(t,e){for(let[n,o]of Object.entries(e))o===!1||o===null||o===void 0||t.setAttribute(n,o===
!0?"":String(o));return t}function K(t){return t.filter(Boolean)}function I(t){return K(t).flatMap((e,n)=>n?[" · ",e]:[e])}function Z(t){return document.getElementById(
t)}function b(t){return Z(t)}function v(t,e=document){return[...e.querySelectorAll(t)]}function S(){let[,t,e]=/^#?([^?]*)\??(.*)$/s.exec(location.hash)??[];return{view:t||"overview",state:new URLSearchParams(e)}}function J(t,e,n=new URLSearchParams){
for(let[r,s]of Object.entries(e))if(typeof s=="string")n.set(r,s);else{n.delete(r);for(let i of s??[])n.append(r,i)}let o=n.toString().replaceAll("+","%20");return o?
`#${t}?${o}`:`#${t}`}function it(t,{suite:e,machine:n},o,r={}){return J(t,{suite:e,machine:n,name:o,...r})}function H(t){let{view:e,state:n}=S();return J(e,t,n)}
function jt(t,{replace:e=!1}={}){at(),history[e?"replaceState":"pushState"](history.state,"",H(t))}function x(t,{replace:e=!1}={}){jt(t,{replace:e}),N()}function Ft(t){
jt({q:t||null},{replace:S().state.has("q")&&t!==""})}function at(){let t=document.activeElement?.getAttribute("href"),e=history.state??{};e.scroll===scrollY&&e.
link===t||history.replaceState({scroll:scrollY,link:t},"")}function _e(){let{scroll:t=0,link:e}=history.state??{};(e&&v(`main a[href="${CSS.escape(e)}"]`).find(
o=>o.offsetParent)||b("main")).focus({preventScroll:!0}),scrollTo(0,t)}function O(t,e,n={}){let o=l("button",{type:"button",...n},t);return o.addEventListener("click",e),o}function X(t,e,n,o=!1){return O(t,n,{id:ht(e),"aria-label":e,
title:e,disabled:o})}function Ot(t,e,n,o){let r=e.map(([i,a])=>new Option(a,i,!1,i===n)),s=l("select",{id:ht(t),"aria-label":t},r);return s.addEventListener("ch\
ange",()=>o(s.value)),s}function ct(...t){return l("label",{class:"field"},l("span",{},t[0]),Ot(...t))}function W(t,e,n,o){let r=n.map(([s,i],a)=>O(i,()=>x({[e]:a?
s:null}),{id:ht(`${t} ${a}`),"aria-pressed":String(s===o)}));return l("div",{class:"segments",role:"group","aria-label":t},r)}function le(t,e,n={}){return O(t,()=>ue(
e),{id:ht(e),"aria-pressed":String(S().state.has(e)),...n})}function ue(t){x({[t]:S().state.has(t)?null:"1"})}function Ht(t,e){let n=S().state.get("q"),r=l("inp\
ut",{type:"search",autocomplete:"off",...{id:"search",placeholder:t,"aria-label":t,value:n}});return r.addEventListener("input",()=>{Ft(r.value),e()}),l("label",
{class:"search"},r,l("kbd",{"aria-hidden":"true"},"/"))}function ht(t){return`control-${encodeURIComponent(t)}`}var D=class extends Error{constructor(e,n,{reload:o=!1}={}){super(e),this.advice=n,this.reload=o}};function me(t){return new D("A file of this dashboard failed \
to load",`Check the connection, and that ${t.split("?")[0]} was published along with this page.`,{reload:!0})}function Be(){return new D("The data is newer than\
 this page","A run was published since the page was loaded. If reloading doesn't help, the host is still serving files of both builds, which on GitHub Pages las\
ts up to ten minutes.",{reload:!0})}function z(t){return new D(`${t} is not in this dashboard`,"It may have been renamed, or be newer than this page.",{reload:!0})}
function pt(t,e="h2"){t instanceof D||reportError(t);let n=t instanceof D?t:new D("This view has a fault",String(t));return l("div",{class:"notice",role:"alert"},
l(e,{},n.message),l("p",{},n.advice),l("p",{class:"actions"},n.reload&&O("Reload",()=>location.reload()),l("a",{href:"#overview"},"Overview")))}var Qn,fe=new Map,De=new WeakMap;window.benchtrailData=(t,e)=>{document.currentScript&&De.set(document.currentScript,{version:t,data:e})};function y(){return Qn??=
JSON.parse(b("summary").textContent??"")}function Wt(t){let e=new Map(Object.entries(y().aliases)),[n]=t.split("[");return e.get(t)??(e.get(n)??n)+t.slice(n.length)}
function to(t){return new Promise((e,n)=>{let o=l("script",{src:t});o.addEventListener("load",()=>e(o)),o.addEventListener("error",()=>n(me(t))),document.head.append(
o)})}function he(t,e){let n=fe.get(t)??to(t).then(e);return fe.set(t,n),n.catch(()=>fe.delete(t)),n}function lt(t){return he(t,e=>{let n=De.get(e);if(!n)throw me(
t);if(!t.endsWith(`?v=${n.version}`))throw Be();return n.data})}async function U(t){return{...t,...await lt(t.file)}}function ut(t,e,n=y().timelines){let o=n.filter(
s=>t===null||s.suite===t),r=o.find(s=>s.machine===e)??(e?void 0:o[0]);if(!r)throw z([t,e].filter(Boolean).join(" · ")||"A run");return r}async function Ut(t,e){
let n=t.benchmarks.indexOf(e),o=t.benchmarksPerFile;return(await lt(t.seriesFiles[Math.floor(n/o)]))[n%o]}async function ze(t,e){let n=t.runsPerBlock,o=await lt(
t.blockFiles[Math.floor(e/n)]),r=o.values[e%n],s=new Set(o.doubtful[e%n]);return new Map(t.benchmarks.map((i,a)=>[i.name,{benchmark:i,value:r[a],doubtful:s.has(
a)}]))}function mt(t,e){if(!e)return-1;let n=t.findIndex(o=>o.key===e);return n>=0?n:t.findIndex(o=>o.commit.startsWith(e)&&!o.key.includes("~"))}var pe=matchMedia("(prefers-color-scheme: dark)");function Fe(){b("theme").addEventListener("click",de),pe.addEventListener("change",N)}function de(){let{dataset:t}=document.
documentElement,e=t.theme?t.theme==="dark":pe.matches;t.theme=e?"light":"dark";try{localStorage.setItem("benchtrail-theme",t.theme)}catch{}N()}var je=new Map;function T(t){
let e=`${document.documentElement.dataset.theme} ${pe.matches} ${t}`,n=je.get(e);if(!n){let o=document.head.appendChild(l("meta",{style:`color: var(--${t})`}));
je.set(e,n=getComputedStyle(o).color),o.remove()}return n}var eo={"/":no,"?":()=>b("keys").togglePopover(),o:()=>j("#overview"),c:()=>j("#changes"),d:()=>j("#compare"),t:de};function He(t){let e=t.target instanceof Element&&
t.target.matches("input, select, textarea");if(e&&t.key==="Escape"&&b("main").focus({preventScroll:!0}),e||t.ctrlKey||t.metaKey||t.altKey||t.target instanceof Element&&
t.target.matches(".scrolls")&&t.key.startsWith("Arrow"))return;let o=ge?.keys?.[t.key]??eo[t.key];o&&(t.preventDefault(),o())}function j(t){at(),t&&(location.hash=
t)}async function no(){let t=()=>v("input[type=search]").find(n=>n.offsetParent);t()||(at(),history.pushState(null,"","#overview"),await N());let e=t();e instanceof
HTMLInputElement&&(e.focus(),e.select())}var oo;function V(){return oo??=v(".deck").flatMap((t,e)=>v(".card",t).map(n=>ro(n,y().timelines[e])))}function ro(t,e){let{status:n="",time:o,changed:r=-1,ratio:s=1,
noise:i=0}=t.dataset,a=t.getAttribute("href")??"",c=We(t);return{link:t,home:t.parentElement,timeline:e,url:a,name:c,text:`${c} ${e.label}`.toLowerCase(),statuses:n.
split(" "),time:Number(o??0),changed:Number(r),ratio:Number(s||1),noise:Number(i)}}function We(t){let e=t.getAttribute("href")??"";return decodeURIComponent(e.slice(
e.lastIndexOf("=")+1))}function Ue(t){let e=o=>We(o)===t,n=v(".deck");return y().timelines.filter((o,r)=>v("h3 a",n[r]).some(e))}function Vt(t){return V().filter(
e=>e.name===t).map(e=>e.timeline)}var Ve=new Map;function C(t,e=4){let n=Math.abs(t);if(n>=1e15||n<1e-6&&n>0)return t.toExponential(e-1);let o=n?Math.max(0,e-1-Math.floor(Math.log10(n))):0,r=Ve.
get(o)??new Intl.NumberFormat("en",{minimumFractionDigits:o,maximumFractionDigits:o});return Ve.set(o,r),r.format(t)}function R(t,e,n=4){let o=e.scale===1&&e.base!==
"s"&&Number.isInteger(t);return`${C(t/e.scale,o?1:n)}${e.name==="%"||e.name==="×"?"":" "}${e.name}`.trim()}function be(t){let e=Math.abs(100*t);return`${e<99.95?
e.toFixed(1):C(e,1)}%`}function Ge(t,e){let n=e===t?0:(e-t)/Math.abs(t);if(!Number.isFinite(n))return"";let o=be(n);return o==="0.0%"?o:(n<0?"−":"+")+o}function P(t,e){
return`${C(t,1)} ${e}${t===1?"":"s"}`}function Tt(t){return new Date(1e3*t).toISOString().slice(0,19).replace("T"," ")}function B(t){return Tt(t).slice(0,10)}function M(t){
return/^0+$/.test(t)?"unversioned":t.slice(0,7)}function L(t,e){return t.length>e?`${t.slice(0,e-1)}…`:t}var so=[["year",31557600],["month",2629800],["day",86400],
["hour",3600],["minute",60]];function qe(t){if(!(t instanceof HTMLTimeElement)||Date.now()<Date.parse(t.dateTime))return;let e=l("strong"),n=()=>{let o=(Date.now()-
Date.parse(t.dateTime))/1e3,[r,s]=so.find(([,i])=>o>=2*i)??[];e.textContent=s?`${Math.floor(o/s)} ${r}s ago`:"just now"};n(),setInterval(n,6e4),t.before(e," ")}
function dt(t){let e=(t??"").toLowerCase().split(/\s+/);return n=>e.every(o=>n.includes(o))}var io;function Q(t,e){return(io??=new Intl.Collator("en",{numeric:!0})).
compare(t,e)}var ao=new Map([["worst",(t,e)=>e.ratio-t.ratio],["best",(t,e)=>t.ratio-e.ratio],["recent",(t,e)=>e.changed-t.changed||e.ratio-t.ratio],["noise",(t,e)=>e.noise-
t.noise],["name",(t,e)=>Q(t.name,e.name)]]);function Ye(t,e){let n=ao.get(e),o=new Set(t),r=b("ranked").hasChildNodes();for(let i of V())r&&i.home.append(i.link),
i.link.hidden===o.has(i)&&(i.link.hidden=!o.has(i));if(b("cards").hidden=!!n,!n)return co(),t;let s=[...t].sort(n);for(let i of s)b("ranked").append(lo(i));return s}
function co(){for(let t of v(".cluster")){let e=t.querySelectorAll(".card:not([hidden])").length;t.hidden=e===0,t.style.setProperty("--cards",String(e))}}function lo({
link:t,home:e,timeline:n}){if(!t.querySelector(".context")){let o=e.querySelector("h3 a")?.textContent;t.prepend(l("span",{class:"context"},I([o,n.where])))}return t}var Ke,we;async function Ze(t){if(t===we)return;we=t,b("trouble").replaceChildren();let e=V().map(n=>v(".trend",n.link)[0]);Ke??=e.map(n=>[...n.children]);try{let n=t?
(await lt(t)).map(uo):Ke;t===we&&e.forEach((o,r)=>o.replaceChildren(...n[r]))}catch(n){b("trouble").replaceChildren(pt(n))}}function uo({stretch:t,line:e,marks:n}){
return[E("path",{class:"line",transform:`matrix(${t} 0 0 1 4 0)`,d:e}),...Object.entries(n).map(([o,r])=>E("path",{class:o,d:r}))]}var mo=["regressed","improved","unconfirmed"],Lt=[],Xe=!1,Je="";async function Qe(t){let e=Z("filters");return e&&!Xe&&fo(e),{title:"",content:[],shown:()=>e&&tn(
e,t)}}function fo(t){Xe=!0,t.addEventListener("input",({target:e})=>{let{name:n,type:o,value:r,checked:s}=e;n==="q"?Ft(r):jt({[n]:(o==="checkbox"?s&&"1":r)||null}),
tn(t,S().state),scrollTo(0,0)}),v("[name=q]",t)[0].addEventListener("keydown",({key:e})=>{e==="Enter"&&j(Lt[0]?.url)})}function tn(t,e){if(e.toString()===Je)return;
Je=e.toString();for(let i of v("[name]",t)){let a=e.get(i.name)??"";i.type==="checkbox"?i.checked=!!a:i.value!==a&&(i.value=a)}let n=e.get("range")??"",o=Object.
hasOwn(y().periods,n)?y().periods[n]:void 0,r=V().filter(po(e,o?.since??0)),s=r.filter(i=>e.has("retired")||!ho(i));Lt=Ye(s,e.get("sort")??""),go(s,o?.since??0),
bo(s.length,r.length-s.length),Ze(o?.file)}function ho(t){return t.statuses.includes("retired")}function po(t,e){let[n,o]=[dt(t.get("q")),t.get("status")],r=s=>o===
"steady"?s.changed<e:o&&mo.includes(o)&&s.changed<e?!1:!o||s.statuses.includes(o);return s=>ve(t,s.timeline)&&s.time>=e&&r(s)&&n(s.text)}function ve(t,e){return[
"suite","machine"].every(o=>!t.get(o)||t.get(o)===e[o])}function go(t,e){let n=new Set(t.map(o=>o.url));b("lately").hidden=t.length===0;for(let o of v("#lately \
.news")){let r=v("[data-cards]",o);for(let s of r)s.hidden=!s.dataset.cards?.split(" ").some(i=>n.has(i));o.hidden=Number(o.dataset.time)<e||r.every(s=>s.hidden)}
b("tally").hidden=v("#lately li[hidden]").length>0}function bo(t,e){b("count").textContent=P(t,"benchmark"),b("no-match").hidden=t>0;let n=l("a",{href:H({retired:"\
1"})},`Show ${e} retired that match.`);b("retired-match").replaceChildren(e?n:"")}var Ct=8,bt={l:56,r:30,t:16,b:42},xe=1e3,Et=document.createElement("div"),F=document.createElement("div"),gt;async function Gt(t,e){gt=e,$t(F,{class:"tooltip",hidden:!0}),
$t(Et,{role:"img","aria-label":e.label});let n=xo(e);if(!("Plotly"in window)){t.append(n);try{await he(y().plotly,()=>null)}catch(a){t.append(pt(a));return}if(e!==
gt||!t.isConnected)return}t.replaceChildren(Et,F);let o=!("on"in Et),r={width:t.clientWidth,height:t.clientHeight},s={displayModeBar:!1,doubleClick:!1},i=Plotly.
react(Et,e.traces,{...yo(),...e.layout,...r},{...s,showTips:!1});o&&wo(await i)}function wo(t){t.on("plotly_hover",({points:e,event:n})=>vo(Number(e[0].customdata),
n)),t.on("plotly_unhover",()=>F.hidden=!0),t.on("plotly_click",({points:e})=>gt?.choose(Number(e[0].customdata))),t.on("plotly_doubleclick",()=>gt?.zoom?.(null)),
t.on("plotly_relayout",({"xaxis.range[0]":e,"xaxis.range[1]":n})=>{e!==void 0&&n!==void 0&&gt?.zoom?.([e,n])}),addEventListener("resize",()=>{let[e,{width:n,height:o}]=[
t.parentElement,t.layout],r=e?.clientWidth===n&&e?.clientHeight===o;t.isConnected&&!r&&N()})}function vo(t,e){let o=Et.getBoundingClientRect();F.replaceChildren(
...K(gt?.describe(t)??[])),F.hidden=!1;let[r,s]=[e.clientX-o.left,e.clientY-o.top],i=r>o.width/2?r-F.offsetWidth-16:r+16;F.style.left=`${Math.max(0,Math.min(i,o.
width-F.offsetWidth))}px`,F.style.top=`${Math.max(0,Math.min(s+16,o.height-F.offsetHeight))}px`}function xo({preview:t,label:e}){let[n,o]=[0,1].map(a=>{let[c,u]=$(
t.map(m=>m[a]));return t.map(m=>u>c?(m[a]-c)/(u-c):.5)}),r=n.map((a,c)=>[a,1-o[c]].map(u=>Math.round(u*xe))),s={viewBox:`0 0 ${xe} ${xe}`,preserveAspectRatio:"n\
one"},i=E("polyline",{points:r.join(" ")});return E("svg",{class:"preview",role:"img","aria-label":e,...s},i)}function yo(){return{font:{family:getComputedStyle(
document.body).fontFamily,size:11,color:T("muted")},paper_bgcolor:"transparent",plot_bgcolor:"transparent",margin:bt,showlegend:!1,hoverdistance:-1}}function Rt(t){
return{gridcolor:T("grid"),zeroline:!1,automargin:!0,fixedrange:!0,...t}}function qt({label:t,unit:e,better:n},o){let r=e.name&&e.name!==t?`${t} (${e.name})`:t,
s=tt(`${L(r,44)} · ${n} is better`);return Rt({title:{text:s,standoff:10},type:o?"log":"linear",tickformat:",",ticks:"outside",tickcolor:"transparent"})}function tt(t){
return t.replace(/[&<>]/g,e=>`&#${e.charCodeAt(0)};`)}function en(t){return T(`series-${t%Ct}`)}function $(t){let[e,n]=[1/0,-1/0];for(let o of t)[e,n]=[Math.min(
e,o),Math.max(n,o)];return[e,n]}var Yt={solid:"",dash:"6 3",dot:"2 3",dashdot:"6 2 2 2"},nn={circle:"m-3 0a3 3 0 1 0 0-.01z",square:"m-3-3h6v6h-6z",diamond:"m0-4l4 4-4 4-4-4z","triangle-up":"m\
0-4l4 7h-8z","triangle-down":"m0 4l4-7h-8z",cross:"m-1-4h2v3h3v2h-3v3h-2v-3h-3v-2h3z",hourglass:"m-3-3h6l-6 6h6z",bowtie:"m-3-3v6l6-6v6z"};function ft(t,e){let[
n,o]=[Object.keys(Yt),Object.keys(nn)];return{colour:en(t),dash:n[e%n.length],symbol:o[(t+Math.floor(t/Ct))%o.length]}}function wt({colour:t,dash:e,symbol:n}){return E(
"svg",{class:"swatch",viewBox:"0 0 28 10","aria-hidden":"true"},E("path",{d:"M0 5h28",stroke:t,"stroke-dasharray":Yt[e]||null}),E("path",{d:`M14 5${nn[n]}`,fill:t}))}
function Kt(t){return l("ul",{class:"legend"},...t.map(e=>e&&l("li",{},e)))}function G(t,e,n=null){return l("div",{class:"page-heading"},l("div",{},l("p",{class:"crumbs"},I(t)),l("h1",{},e)),n)}function et(t,e=null,n=null){return l("div",
{class:"heading"},l("h2",{},t),e&&l("p",{},e),n)}function Zt({suite:t,machine:e,label:n}){let o=y().timelines.length>1?{suite:t,machine:e}:{};return l("a",{href:J(
"overview",o)},n)}function nt({commit:t,url:e}){let n=l("code",{},M(t));return e?l("a",{href:e},n):n}function ot(t,e,{commit:n,url:o}){let r=/^(.+?)\/(?:pull\/\d+\/commits|commit)\/\w+$/.
exec(o)?.[1],s=[e,n].map(encodeURIComponent).join("...");return!r||e===n?null:l("a",{href:`${r}/compare/${s}`},t)}function A(t,e=null){return l("span",{class:"t\
ag",title:e},t)}function ye({undone:t,note:e}){return t||e!==null}function q(t){let e=ye(t)?" past":"";return l("span",{class:`effect ${t.kind} ${t.shape}${e}`},
t.effect)}function At({shape:t,previousCommit:e,undone:n,note:o,advisory:r,doubtful:s,environment:i}){return[t!=="step"&&A(t==="drift"?`drift since ${M(e)}`:t),
n&&A("undone"),o!==null&&A(o?`acknowledged: ${o}`:"acknowledged"),r&&A("advisory"),s&&A("doubtful"),...i.map(a=>A(a))]}function It({before:t,after:e}){return l(
"span",{class:"levels"},`${t} → ${e}`)}function Nt(t,e){let o=e.filter(([,r])=>r).map(([r,s])=>l("div",{},l("dt",{},r),l("dd",{},s)));return l("dl",{class:t},
o)}function rt(t,...e){return l("div",{class:"notice"},l("h2",{},t),l("p",{},e))}var ko=2,ke=4,Jt=class{constructor(e,n){this.byDate=n.get("x")==="date",this.runs=e.map(a=>a.timeline.runs).reduce(So),this.slots=new Map(this.runs.map((a,c)=>[
a.key,c]));let o=e.flatMap(a=>a.series.points.map(c=>this.slotOf(a,c.run)));this.whole=o.length?$(o):[0,0];let[r,s]=["from","to"].map(a=>mt(this.runs,n.get(a))),
i=[r<0?this.whole[0]:r,s<0?this.whole[1]:s];this.first=Math.min(...i),this.last=Math.max(...i),this.zoomed=r>=0||s>=0}slotOf(e,n){return this.slots.get(e.timeline.
runs[n].key)??0}shows(e){return this.first<=e&&e<=this.last}position(e){return this.byDate?this.runs[e].time:e}plotted(e){return this.byDate?Tt(e):e}x(e){return this.
plotted(this.position(e))}shownSlots(){return Array.from({length:this.last-this.first+1},(e,n)=>this.first+n)}range(){let[e,n]=$(this.shownSlots().map(r=>this.position(
r))),o=(n-e)/60||(this.byDate?3600:1);return[e-o,n+o]}layout(e){let n=Math.ceil((this.last-this.first+1)/Math.max(2,Math.floor(e/100))),o=this.shownSlots().filter(
i=>(this.last-i)%n===0),r=o.map(i=>B(this.runs[i].time)),s=o.map((i,a)=>{let c=tt(M(this.runs[i].commit));return r[a]===r[a-1]?c:`${c}<br>${r[a]}`});return Rt({
...this.byDate?{type:"date"}:{type:"linear",tickvals:o,ticktext:s},range:this.range().map(i=>this.plotted(i)),fixedrange:!1,showgrid:!1,tickangle:0,ticks:"outsi\
de",tickcolor:T("border"),linecolor:T("border"),showspikes:!0,spikemode:"across",spikedash:"solid",spikethickness:-2,spikecolor:T("faint")})}zoomToRange(e){if(!e)
return this.zoomTo(this.whole[0],this.whole[1]);let[n,o]=e.map(s=>this.byDate?Date.parse(`${s}Z`.replace(" ","T"))/1e3:Number(s)),r=this.runs.map((s,i)=>i).filter(
s=>n<=this.position(s)&&this.position(s)<=o);return r.length<2?N():this.zoomTo(r[0],r[r.length-1])}zoomBy(e,n){let[o,r]=this.whole,s=Math.max(ke,Math.round((this.
last-this.first)/ko**e)),i=this.shows(n)?n:(this.first+this.last)/2,a=Math.max(o,Math.min(Math.round(i-s/2),r-s));this.zoomTo(a,a+s)}zoomTo(e,n){x(this.stateOf(
e,n))}reaching(e){let n=Math.min(0,e-this.first)+Math.max(0,e-this.last);return n?this.stateOf(this.first+n,this.last+n):{}}stateOf(e,n){return{from:e>this.whole[0]?
this.runs[e].key:null,to:n<this.whole[1]?this.runs[n].key:null}}};function So(t,e){let n=new Set(t.map(i=>i.key)),o=e.filter(i=>!n.has(i.key)),r=[],s=0;for(let i of t){
for(;s<o.length&&o[s].time<i.time;)r.push(o[s++]);r.push(i)}return r.concat(o.slice(s))}function Xt(t,e){let[n,...o]=e.metrics.map(r=>Mo(t,r));return[n,...Pt(t).map(r=>$o(n,r)),...o]}function Mo({reference:t},e){let n=[...on(e.points,!1),...on(e.side,
!0)];n.sort((r,s)=>r.run-s.run);let o=e.name==="speedup";return{...e,label:o?`Speed-up over ${t??"reference"}`:st(e.name),unit:o?{...e.unit,name:"×"}:e.unit,points:rn(
n,e.breaks)}}function st(t){let e=t.replace(/^(wall|launch)$/,"$1 time");return/^[a-z ]+$/.test(e)?e[0].toUpperCase()+e.slice(1):e}function on(t,e){let n=0;return t.
values.map((o,r)=>{let s=t.spread?.[r]??null,[i,a]=[t.low?.[r]??o,t.high?.[r]??o],c=i<a,u=c?i:o-(s??0),m=c?a:o+(s??0);return{run:n+=t.gaps[r],value:o,spread:s,low:u,
high:m,repeated:c,side:e}})}function Qt({side:t,low:e,high:n}){return!t&&e<n}function rn(t,e){let n=new Set(e.map(r=>r.run)),o;for(let r of t)r.previous=n.has(r.
run)?void 0:o,r.side||(o=r);return t}function Pt({rates:t,better:e}){return t.map(n=>({...n,unit:{base:n.unit,scale:1,name:n.unit},better:e==="lower"?"higher":"\
lower"}))}function $o(t,{amount:e,...n}){let o=t.points.filter(r=>r.value>0).map(r=>{let s=e/r.value,i=r.spread===null?null:s*r.spread/r.value,a=r.repeated&&r.low>
0,c=a?e/r.high:s-(i??0),u=a?e/r.low:s+(i??0);return{...r,value:s,spread:i,low:c,high:u}});return{...t,...n,points:rn(o,t.breaks),levels:t.levels.filter(([,,r,s])=>r>
0&&s>0).map(([r,s,i,a])=>[r,s,e/i,e/a])}}var Oo=.01,To=.04,te=class{constructor(e,n){this.lines=e,this.own=e[0],this.series=this.own.series,this.axis=new Jt(e,n),this.points=e.map(a=>this.placed(a));let o=this.
points.flat().map(a=>a.value);this.positive=o.every(a=>a>0),this.log=n.has("log")&&this.positive;let[r,s]=this.usualRange();this.outliers=o.filter(a=>a<r||a>s).
length,this.range=this.rangeAround(n.has("outliers")?$(o):[r,s]);let i=mt(this.own.timeline.runs,n.get("run"));this.pinned=this.series.points.find(a=>a.run===i),
this.current=this.pinned??this.series.points.at(-1)}placed(e){let{axis:n}=this;return e.series.points.map(o=>({...o,slot:n.slotOf(e,o.run)})).filter(o=>n.shows(
o.slot)).sort((o,r)=>n.position(o.slot)-n.position(r.slot))}usualRange(){let e=this.series.levels.filter(([a])=>this.axis.shows(this.axis.slotOf(this.own,a))).map(
([,,a])=>a),n=this.points.flatMap(a=>{let c=a.map(f=>f.value).sort((f,d)=>f-d),u=Math.floor(Oo*c.length),m=a.slice(-1).map(f=>f.value);return[...c.slice(u,c.length-
u),...m]}),[o,r]=$([...n,...e]),s=this.log?1/0:(r-o)/2,i=this.points.flat().map(a=>a.value);return $(i.filter(a=>o-s<=a&&a<=r+s))}rangeAround(e){if(e[0]>e[1])return[
0,1];let[n,o]=e.map(c=>this.log?Math.log10(this.y(c)):this.y(c)),r=(n+o)/2,s=To*(this.log?Math.LOG10E:Math.abs(r)),i=.6*(Math.max(o-n,s)||1),a=n>=0&&!this.log?-i/
30:-1/0;return[Math.max(r-i,a),r+i]}clamped(e){let[n,o]=this.range.map(r=>(this.log?10**r:r)*this.series.unit.scale);return Math.min(Math.max(e,n),o)}y(e){return e/
this.series.unit.scale}spreadFits(){let e=this.points[0].filter(Qt);return e.filter(o=>o.low<this.clamped(o.low)||o.high>this.clamped(o.high)).length<e.length/2}pin(e){
if(!e)return;let n=this.own.timeline.runs[e.run].key,o=this.axis.reaching(this.axis.slotOf(this.own,e.run));x({run:n,...o},{replace:!0})}movePin(e){let{points:n}=this.
series;this.current&&this.pin(n[n.indexOf(this.current)+e])}zoomBy(e){this.axis.zoomBy(e,this.axis.slotOf(this.own,this.current?.run??0))}};var Bt={regression:"◆◇",improvement:"●○"},sn=2,an=15,Lo=6.2,_t=6,Eo=36,Co=20;function cn({series:t}){return t.changes.map(e=>{let{run:n,kind:o,shape:r,effect:s}=e,
i=r!=="unconfirmed";return{run:n,change:e,text:r==="step"?s:`${s} (${r})`,glyph:Bt[o][i?0:1],colour:ye(e)?"muted":o,dash:i?"solid":"dash"}})}function ln({series:t}){
return t.breaks.map(({run:e,text:n})=>({run:e,text:`Break: ${n}`,colour:"ink",dash:"dash"}))}function un({timeline:t}){return t.environmentChanges.map(({run:e,text:n})=>({
run:e,text:n,colour:"muted",dash:"dot"}))}function mn(t,e){return[cn,ln,un].flatMap(o=>o(t)).filter(o=>o.run===e)}function fn({axis:t,own:e},n){let o=({run:f})=>t.
shows(t.slotOf(e,f)),r=un(e).filter(o),s=[...cn(e).filter(o).reverse(),...ln(e).filter(o),...r.length>Co?[]:r],[i,a]=t.range(),c=Ro(n-bt.l-bt.r),u=[],m=[];for(let{
run:f,text:d,glyph:p,colour:w,dash:h}of s){let g=t.slotOf(e,f),[k,zt]=[t.x(g),T(w)],Jn={color:zt,dash:h,width:1},Xn={x0:k,x1:k,y0:0,y1:1,opacity:.7};u.push({type:"\
line",layer:"above",yref:"paper",line:Jn,...Xn});let ae=K([p,L(d,Eo)]),ce=c((t.position(g)-i)/(a-i),ae.join(" ").length);ce&&(ce.xanchor==="right"&&ae.reverse(),
m.push({x:k,text:tt(ae.join(" ")),font:{color:zt},...ce}))}return{shapes:u,annotations:m,margin:{...bt,t:8+sn*an}}}function Ro(t){let e=Array.from({length:sn},()=>[]);
return(n,o)=>{let[r,s]=[n*t,Lo*o+8],i=r-_t+s<=t+bt.r||n<.5,a=i?r-_t:r+_t-s,c=e.findIndex(u=>u.every(([m,f])=>f<a||a+s<m));return c<0?null:(e[c].push([a,a+s]),{xanchor:i?
"left":"right",xshift:i?-_t:_t,yref:"paper",y:1,yanchor:"bottom",yshift:c*an,showarrow:!1})}}function hn(t,e){let n=t.axis.runs[e],o=t.points.map(s=>s.find(i=>i.slot===e));return[...t.lines.map((s,i)=>{let a=o[i],c=t.lines.length>1&&l("small",{},wt(s.pen),
` ${s.label}`);return a&&l("p",{},c,pn(a,t.series.unit))}),l("p",{class:"message"},n.subject),l("p",{class:"muted"},I([M(n.commit),n.author,B(n.time)])),o[0]&&dn(
t.own,o[0])]}function pn(t,e){let n=Se(t);return[l("strong",{},R(t.value,e)),n&&l("span",{class:"muted"},` ${n} from the run before`)]}function Se({previous:t,value:e}){
return t?Ge(t.value,e):""}function Me({repeated:t,low:e,high:n,spread:o},r){return t?`${C(e/r.scale)} to ${R(n,r)}`:o===null?"":`± ${R(o,r,2)}`}function $e({timeline:t,
doubts:e},{run:n}){let{side:o}=t.runs[n],r=(e[n]??[]).map(s=>`Doubtful: ${s}`);return o?[`Side run: ${o}`,...r]:r}function dn(t,e){let n=mn(t,e.run),r=n.some(({
change:i})=>i&&i.shape!=="drift")&&t.timeline.runs[e.run].followsUnmeasured,s=[...n.map(({text:i,change:a})=>l("li",{},a?q({...a,effect:i}):i)),...r?[l("li",{class:"\
muted"},"The cause may be an unmeasured commit")]:[],...$e(t,e).map(i=>l("li",{},i))];return s.length>0&&l("ul",{class:"remarks"},s)}function gn(t,e){let{timeline:n,
series:o}=t.own,r=n.runs[e.run],s=e.previous&&n.runs[e.previous.run];return l("section",{class:"panel run","aria-live":"polite"},et(t.pinned?"Pinned run":"Newes\
t run",null,Ao(t,e)),l("p",{class:"reading"},pn(e,o.unit)),dn(t.own,e),l("p",{class:"message"},r.subject),Nt("facts-list",[["Commit",nt(r)],["Author",r.author],
["Date",Tt(r.time).slice(0,16)],[e.repeated?"Repeats":"Spread",Me(e,o.unit)]]),s&&Io(s,r,n),No(n.runs,e.run))}function Ao(t,e){let{points:n}=t.series;return l("\
div",{class:"segments"},X("←","Earlier run",()=>t.movePin(-1),e===n[0]),X("→","Later run",()=>t.movePin(1),e===n.at(-1)),t.pinned&&X("×","Unpin",()=>x({run:null})))}
function Io(t,e,{suite:n,machine:o}){let r=J("compare",{suite:n,machine:o,base:t.key,head:e.key});return l("p",{class:"actions"},ot(`Diff since ${M(t.commit)}`,
t.commit,e),l("a",{href:r},"Compare all benchmarks"))}function No(t,e){let n=t.slice(0,e+1).findLast(i=>i.environment),o=Object.entries(n?.environment??{}),r=l(
"summary",{},"Environment"),s={id:"environment",open:Z("environment")?.hasAttribute("open")};return o.length>0&&l("details",s,r,Nt("facts-list",o))}var Oe=200;function bn(t,e,n){let{axis:o,series:r}=t,s=t.points[0],i=[..._o(t),...t.lines.flatMap((a,c)=>Po(t,a,t.points[c])),Bo(t),...Do(t)];return{label:`${r.
label} of ${e} over ${P(s.length,"run")}. The table has the values.`,traces:i.filter(a=>a.x?.length),layout:{xaxis:o.layout(n),yaxis:{...qt(r,t.log),range:t.range},
...fn(t,n),hovermode:"x",dragmode:matchMedia("(pointer: coarse)").matches?!1:"zoom"},preview:s.map(({slot:a,value:c})=>[o.position(a),t.clamped(c)]),describe:a=>hn(
t,a),choose:a=>t.pin(r.points.find(c=>o.slotOf(t.own,c.run)===a)),zoom:a=>o.zoomToRange(a)}}function Dt(t,e,n){return{type:"scatter",mode:"markers",hoverinfo:"n\
one",x:e.map(o=>o&&t.axis.x(o.slot)),y:e.map(o=>o&&t.y(o.value)),customdata:e.map(o=>o&&o.slot),...n}}function Po(t,e,n){let{colour:o,dash:r,symbol:s}=e.pen,i=n.
filter(m=>!m.side),a=i.flatMap((m,f)=>f&&!m.previous?[null,m]:[m]),c=i.length<=Oe,u={color:T("surface"),line:{color:o,width:1.5}};return[Dt(t,a,{mode:c?"lines+m\
arkers":"lines",line:{color:o,dash:r,width:c?1.5:1},marker:{symbol:s,size:i.length>60?4:6}}),Dt(t,n.filter(m=>m.side).slice(-Oe),{marker:{symbol:s,size:7,...u}})]}
function _o(t){if(!t.spreadFits())return[];let e=t.points[0].filter(i=>!i.side),n=t.log?t.clamped(0)/10:-1/0,o=e.map(i=>({...i,value:Math.max(i.low,n)})),r=e.map(
i=>({...i,value:i.high})),s={mode:"lines",hoverinfo:"skip",line:{width:0}};return[Dt(t,o,s),Dt(t,r,{...s,fill:"tonexty",fillcolor:T("band")})]}function Bo(t){let e=t.
series.levels.filter(([o,r])=>r>o),n=o=>t.axis.x(t.axis.slotOf(t.own,o));return{type:"scatter",mode:"lines",hoverinfo:"skip",x:e.flatMap(([o,r])=>[n(o),n(r),null]),
y:e.flatMap(([,,o,r])=>[t.y(o),t.y(r),null]),line:{color:T("level"),width:1.25},opacity:.75}}function Do(t){let e=t.points[0],n=T("ink"),o=(c,u,m)=>{let f=c.slice(
-Oe).map(p=>({...p,value:t.clamped(p.value)}));return Dt(t,f,{marker:{symbol:u,size:m,color:n,line:{color:n,width:1.25}},hoverinfo:"skip",cliponaxis:!1})},r=e.filter(
c=>c.run in t.own.doubts),s=e.filter(c=>c.run===t.pinned?.run),i=e.filter(c=>c.value>t.clamped(c.value)),a=e.filter(c=>c.value<t.clamped(c.value));return[o(r,"x\
-thin",7),o(i,"triangle-up-open",7),o(a,"triangle-down-open",7),o(s,"circle-open",13)]}function wn(t,{name:e,family:n}){let o=Vt(e).filter(a=>a.file!==t.file),r=o.filter(a=>a.suite===t.suite).map(a=>{let c=a.machine??"";return{key:"with-machine",value:c,
label:c||"No machine",listed:a,name:e}}),s=o.filter(a=>a.suite!==t.suite&&a.machine===t.machine).map(a=>({key:"with-suite",value:a.suite,label:a.label,listed:a,
name:e})),i=t.benchmarks.filter(a=>a.family===n&&a.name!==e).map(a=>{let c=a.variant||a.short;return{key:"with",value:a.name,label:c,listed:t,name:a.name}});return[
...r,...s,...i]}async function vn(t,e,n){let o=await U(t.listed),r=Te(o,t.name),s=await Ut(o,r),i=Xt(r,s).find(({name:a,unit:c})=>a===e.name&&(c.base===e.unit.base||
a==="flops"));return{label:i?t.label:`${t.label} (not measured)`,timeline:o,series:i??{...e,points:[]},doubts:s.doubts,pen:ft(n,n),overlay:t}}function Te(t,e){let n=t.
benchmarks.find(o=>o.name===e);if(!n)throw z(e||"This benchmark");return n}function ee({key:t,value:e}){return S().state.getAll(t).includes(e)}function Le(t){let{
key:e,value:n}=t,o=S().state.getAll(e).filter(r=>r!==n);x({[e]:ee(t)?o:[...o,n]})}function xn(t){let e=t.filter(r=>!ee(r)),n=e.map(({label:r},s)=>[String(s),L(r,
80)]),o=r=>r&&Le(e[Number(r)]);return e.length>0&&Ot("Overlay",[["","Overlay…"],...n],"",o)}function ne(t,e,n,o){let r=O("",()=>s(4*o),{class:"more"});function s(i){let a=t.childElementCount;t.append(...e.slice(a,a+i).map(n));let c=e.length-t.childElementCount;
r.textContent=`Show more (${C(c,1)} left)`,r.hidden=c===0}return s(o),r}function oe(t,e,n,o=100){let r=e.map(({title:u,style:m,sorted:f})=>l("th",{scope:"col",class:m,
"aria-sort":f},u)),s=u=>l("tr",{},...e.map(({cell:m,style:f})=>l("td",{class:f},m(u)))),i=l("tbody"),a=ne(i,n,s,o),c=l("table",{},l("thead",{},l("tr",{},r)),i);
return l("div",{class:"panel"},Ee(t,c),a)}function Ee(t,e){return l("div",{class:"scrolls",role:"region","aria-label":t,tabindex:0},e)}var zo=25;function yn(t,e){let{timeline:n,series:o}=t.own,r=[...t.points[0]].sort((m,f)=>f.run-m.run),s=new Map(o.changes.map(m=>[m.run,m])),i=m=>n.runs[m.run],
a=m=>{let f=s.get(m.run),d=$e(t.own,m).map(p=>A(L(p,40),p));return[f&&q(f),...d,i(m).subject]},c=[{title:"Commit",cell:m=>nt(i(m))},{title:"Date",cell:m=>B(i(m).
time),style:"muted"},{title:o.label,cell:({value:m})=>R(m,o.unit),style:"number"},{title:"Difference",cell:Se,style:"number muted"},r.some(m=>m.spread!==null)&&
{title:"Spread",cell:m=>Me(m,o.unit),style:"number muted"},{title:"Message",cell:a,style:"wide"},{title:"Author",cell:m=>i(m).author,style:"muted"}],u=O("Downlo\
ad CSV",()=>jo(t.own,e));return l("section",{},et("Values",P(r.length,"run")+(t.axis.zoomed?" in view":""),u),oe("Values",c.filter(m=>m!==!1),r,zo))}function jo({
timeline:t,series:e},n){let o="benchmark,metric,commit,date,value,spread,unit,main_line,author,message",r=e.points.map(({run:c,value:u,spread:m,side:f})=>{let{commit:d,
time:p,author:w,subject:h}=t.runs[c],g=new Date(1e3*p).toISOString(),k=[u,m,e.unit.base,!f];return[n.name,e.name,d,g,...k,w,h].map(Fo)}),s=new Blob([[o,...r,""].
join(`\r
`)],{type:"text/csv"}),i=`${n.short}-${e.name}`.replace(/[^\w.-]+/g,"_").slice(-120),a=l("a",{href:URL.createObjectURL(s),download:`${i}.csv`});a.click(),URL.revokeObjectURL(
a.href)}function Fo(t){return typeof t!="string"?String(t??""):`"${t.replace(/^(?=[\t\r]|\s*[=+\-@])/,"'").replaceAll('"','""')}"`}async function Sn(t){let e=Wt(t.get("name")??""),n=Vt(e);if(n.length===0)throw z(e||"This benchmark");let o=ut(t.get("suite"),t.get("machine"),n),r=await U(o),s=Te(
r,e),i=await Ut(r,s),a=Xt(s,i),c=a.find(g=>g.name===t.get("metric"))??a[0],u=wn(r,s),m=u.filter(ee).map((g,k)=>vn(g,c,k+1)),d={label:I([s.variant||s.short,r.machine]).
join(""),timeline:r,series:c,doubts:i.doubts,pen:ft(0,0)},p=new te([d,...await Promise.all(m)],t),w=l("div",{class:"chart"}),h=l("div",{class:"panel figure"},w,
Uo(p));return{title:s.short,content:[Ho(r,s,c),Wo(p,a,u),l("div",{class:"beside"},h,p.current&&gn(p,p.current)),Vo(p.own),yn(p,s)],shown:()=>Gt(w,bn(p,s.short,w.
clientWidth)),keys:{ArrowLeft:()=>p.movePin(-1),ArrowRight:()=>p.movePin(1),"+":()=>p.zoomBy(1),"-":()=>p.zoomBy(-1),0:()=>p.axis.zoomToRange(null),l:()=>ue("lo\
g"),j:()=>j(kn(o,e,1)),k:()=>j(kn(o,e,-1))}}}function Ho(t,{home:e,short:n,family:o,retired:r},s){let i=t.benchmarks.filter(d=>d.family===o&&!d.retired).length,
a=it("family",t,o),c=[Zt(t),e,i>1&&l("a",{href:a},`Family of ${i}`),r&&A("retired")],u=s.levels.at(-1)?.[3],m=s.noise===null?"unknown":`±${be(s.noise)}`,f=Nt("\
figures",[["Level",u!==void 0&&R(u,s.unit,3)],["Noise",[m,...s.labels.map(d=>A(d))]],["Runs",C(s.points.length,1)],["Statistic",s.statistic!=="value"&&s.statistic],
["Timing",s.method!=="host"&&s.method]]);return G(c,n,f)}function Wo(t,e,n){let{axis:o,series:r}=t,s=e.map(({name:a,label:c})=>[a,L(c,32)]),i=[["commit","Commit\
s"],["date","Dates"]];return l("div",{class:"toolbar"},e.length>1&&W("Metric","metric",s,r.name),xn(n),l("span",{class:"spacer"}),t.outliers>0&&le(`Fit ${P(t.outliers,
"outlier")}`,"outliers"),le("Log","log",{disabled:!t.positive}),W("Horizontal axis","x",i,o.byDate?"date":"commit"),l("div",{class:"segments",role:"group","aria\
-label":"Zoom"},X("+","Zoom in",()=>t.zoomBy(1),o.last-o.first<=ke),X("−","Zoom out",()=>t.zoomBy(-1),!o.zoomed),X("All","All runs",()=>o.zoomToRange(null),!o.
zoomed)))}function Uo(t){let{lines:e,series:n,own:o}=t,[r]=t.points,s=(c,u)=>[l("span",{class:`key ${c}`}),u],i=e.map(({label:c,pen:u,overlay:m})=>[wt(u),e.length>
1?c:"measured",m&&O("×",()=>Le(m),{class:"plain","aria-label":`Remove ${c}`})]),a=n.points.length>1?"Drag to zoom, click to pin":"One run so far";return Kt([...i,
r.length>1&&t.spreadFits()&&s("band","spread"),n.levels.some(([c,u])=>u>c)&&s("level","fitted level"),r.some(c=>c.side)&&s("side","side run"),r.some(c=>c.run in
o.doubts)&&s("doubt","doubtful"),!t.spreadFits()&&r.some(Qt)&&["The spread exceeds the scale"],[l("span",{class:"hint"},a)]])}function Vo({series:t,timeline:e}){
let n=[...t.changes].reverse().map(r=>{let s=e.runs[r.run],i=ot("diff",r.previousCommit,s),a=l("a",{href:H({run:s.key})},s.subject||M(s.commit));return a.addEventListener(
"click",()=>v(".chart")[0].scrollIntoView({block:"nearest"})),l("li",{class:"story"},q(r),l("span",{class:"what"},a,At(r)),It(r),l("span",{class:"muted"},I([B(s.
time),nt(s),i])))}),o=l("ul",{class:"panel stories"},n);return n.length>0&&l("section",{},et("Changes"),o)}function kn(t,e,n){let o=s=>s.timeline===t&&s.name===
e,r=Lt.some(o)?Lt:V();return r[r.findIndex(o)+n]?.url}var Go=40,Mn=8,On=new Map([["regressions",t=>t.kind==="regression"],["improvements",t=>t.kind==="improvement"],["standing",t=>t.stands],["undone",t=>t.undone],[
"acknowledged",t=>t.note!==null]]);async function Tn(t){let e=await lt(y().news),n=l("div"),o=l("p",{class:"count",role:"status"}),r=()=>{let u=qo(e,S().state);
o.textContent=P(u.length,"commit"),n.replaceChildren(...Yo(u,e.length>0))};r();let s=[...On.keys()].map(u=>[u,st(u)]),i=t.get("commit"),a=l("div",{class:"toolba\
r"},Ht("Search benchmarks and commits",r),$n("suite",t),$n("machine",t),W("Show","show",[["","All"],...s],t.get("show")??""),i&&l("a",{href:H({commit:null})},"S\
how all commits"),o),c=i?`Changes at ${M(i)}`:"Changes";return{title:c,content:[G([],c),e.length>0&&a,n]}}function $n(t,e){let n=[...new Set(y().timelines.map(a=>a[t]??
""))],o=n.filter(Boolean).sort(Q).map(a=>[a,a]),r=a=>x({[t]:a||null}),s=["",`All ${t}s`],i=e.get(t)??"";return n.length>1&&Ot(st(t),[s,...o],i,r)}function qo(t,e){
let[n,o]=[dt(e.get("q")),On.get(e.get("show")??"")];return t.filter(r=>r.commit.startsWith(e.get("commit")??"")).map(r=>{let s=(c,u)=>{let m=[r.commit,r.subject,
r.author,c.suite,c.machine];return ve(e,c)&&n([...m,...u].join(" ").toLowerCase())},i=r.stories.filter(c=>(o?.(c)??!0)&&s(c,c.members.map(({name:u})=>u))),a=r.breaks.
filter(c=>!o&&s(c,c.names));return{...r,stories:i,breaks:a}}).filter(r=>r.stories.length+r.breaks.length>0)}function Yo(t,e){if(!e)return[rt("No changes so far",
"A change is a lasting step in a series, and takes a few runs on each side to show.")];if(t.length===0)return[rt("No change matches",l("a",{href:"#changes"},"Cl\
ear the filters"))];let n=l("ol"),o=t.length===1?25*Mn:Mn,r=ne(n,t,s=>Ko(s,o),Go);return[l("div",{class:"panel"},n,r)]}function Ko(t,e){let n=J("changes",{commit:t.
commit.slice(0,12)}),o=t.stories.find(c=>c.shape!=="drift")?.previousCommit,r=o&&ot("diff",o,t),s=l("ul"),i=c=>l("li",{},"members"in c?Jo(c):Xo(c)),a=ne(s,[...t.
stories,...t.breaks],i,e);return l("li",{class:"news"},l("div",{class:"commit"},l("a",{class:"subject",href:n,title:t.subject},t.subject||M(t.commit)),l("p",{},
I([Zo(t),B(t.time),t.author,r]))),l("div",{},s,a))}function Zo(t){let e=t.unmeasuredSince&&l("code",{},M(t.unmeasuredSince));return l("span",{},nt(t),e&&[" or a\
n unmeasured commit since ",e])}function Ln({subject:t,where:e},n){let o=!t.includes(e)&&l("small",{},e);return l("span",{class:"what"},l("span",{},t),n,o)}function Jo(t){
let e=t.undone?0:t.members.filter(a=>a.undone).length,n=[...At(t),e>0&&A(`${e} undone`)],o=[q(t),Ln(t,n)];if(t.members.length===1)return l("a",{class:"story",href:t.
members[0].url},o,It(t));let r=l("span",{class:"levels"},P(t.members.length,"benchmark")),s=t.members.map(a=>{let c=l("span",{class:"what"},a.short,At(a));return l(
"a",{class:"story",href:a.url},q(a),c,It(a))}),i=l("a",{class:"story onward",href:t.familyUrl},"The whole family →");return l("details",{},l("summary",{class:"\
story"},o,r),s,i)}function Xo(t){let e=l("span",{class:"effect break"},"break");return l("a",{class:"story",href:t.url},e,Ln(t,[A(t.text)]))}var Qo=3,tr=.01,er=.02,nr=.05;function re(t,e,n){let o=u=>!u.side,r=En(n,t.get("head"))??n.runs.findLastIndex(o),s=e.file===n.file,i=s?-1:mt(e.runs,n.runs[r].key),
a=(s?e.runs.slice(0,r):e.runs).findLastIndex(o),c=En(e,t.get("base"))??(i<0?Math.max(0,a):i);return{base:{timeline:e,run:c},head:{timeline:n,run:r}}}function En(t,e){
let n=mt(t.runs,e);if(e&&n<0)throw z(`A run of ${e} in ${t.label}`);return e?n:void 0}function _({timeline:t,run:e}){return t.runs[e]}function vt(t,e,n){let o=n.
timeline.runs.map(s=>{let i=(s.side?`(${s.side}) `:"")+L(s.subject,60);return[s.key,`${B(s.time)} · ${M(s.commit)} · ${i}`]}),r=s=>x({[e]:s});return ct(t,o.reverse(),
_(n).key,r)}async function se(t,e){let n=e.run===0&&_(t)===_(e),[o,r]=await Promise.all([t,e].map(({timeline:i,run:a})=>ze(i,a)));return[...new Set([...r.keys(),
...o.keys()])].map(i=>or(n?void 0:o.get(i),r.get(i),t,e)).filter(i=>i.before!==null||i.after!==null)}function or(t,e,n,o){let{benchmark:r}=e??t,[s,i]=[t?.value??
null,e?.value??null],a=rr(t?.benchmark??r,r),c={benchmark:r,before:s,after:i,margin:a,ratio:null};if(!t||s===null)return{...c,verdict:"new"};if(!e||i===null)return{
...c,verdict:"missing"};if(t.benchmark.unit.base!==r.unit.base)return{...c,before:null,verdict:"inconclusive",reason:"another unit"};let u=r.better==="lower"?Cn(
i,s,a):Cn(s,i,a),m=sr(t,e,n,o);return{...c,...u,...m&&{verdict:"inconclusive",reason:m}}}function Cn(t,e,n){if(t===e)return{ratio:1,verdict:"unchanged"};let o=t>
0&&e>0?t/e:null;return Math.abs(t-e)>n*Math.min(Math.abs(t),Math.abs(e))?{ratio:o,verdict:t>e?"regression":"improvement"}:{ratio:o,verdict:"unchanged"}}function rr(t,e){
let[n,o]=[t.noise??e.noise,e.noise??t.noise];if(n===null||o===null)return e.tolerance??nr;let r=/(^|\/)s$/.test(e.unit.base)?er:tr;return Math.max(e.tolerance??
r,Qo*Math.hypot(n,o))}function sr(t,e,n,o){let[r,s]=$([n.run,o.run]);return(n.timeline.file===o.timeline.file?e.benchmark.breaks.some(({run:a})=>r<a&&a<=s):t.benchmark.
method!==e.benchmark.method)?"another timing method":t.doubtful||e.doubtful?"a doubtful measurement":void 0}function xt({ratio:t}){return Math.abs(Math.log(t??1))}
function yt({ratio:t}){return t===null?"":C(t,t<1?2:3)}function kt({margin:t}){return`${Math.ceil(100*t-1e-9)}%`}function Y(t,e){let n=t[e];return n===null?"":R(
n,t.benchmark.unit)}var ir={regression:"❌",improvement:"✅"};function Rn(t,e,n){let o=s=>`${ie(M(_(s).commit))} in ${ie(s.timeline.label)}`,r=t.map(s=>{let i=s.ratio===null?"":`${yt(
s)} (${kt(s)})`,a=[Y(s,"before"),Y(s,"after")].map(ar),c=`${ir[s.verdict]??""} ${s.verdict}`.trim();return`| ${[ie(s.benchmark.name),...a,i,c].map(m=>m.replace(
/\\*\|/g,"\\|")).join(" | ")} |`});return[`Benchmark results for ${o(n)} (comparing to ${o(e)}):`,"","| Benchmark | Base | Head | Ratio (margin) | Verdict |","|\
---|--:|--:|--:|---|",...r,""].join(`
`)}function ar(t){return/^[-\d.,e+]*( ?[\p{L}/%]*)$/u.test(t)?t:ie(t)}function ie(t){let[,e]=$([0,...(t.match(/`+/g)??[]).map(r=>r.length)]),[n,o]=["`".repeat(e+
1),e?" ":""];return n+o+t.replace(/\s+/g," ")+o+n}function An(t){let e=O("Copy as Markdown",async()=>{try{await navigator.clipboard.writeText(t()),e.textContent=
"Copied",setTimeout(()=>e.textContent="Copy as Markdown",1500)}catch{let n=l("textarea",{readonly:!0,"aria-label":"Markdown to copy"},t());e.replaceWith(n),n.select()}});
return e}var Ce=["regression","improvement","inconclusive","new","missing","unchanged"],cr=Math.log(1.25),lr=Math.log(4),ur=new Map([["name",(t,e)=>Q(t.benchmark.name,e.
benchmark.name)],["base",(t,e)=>(e.before??0)-(t.before??0)],["head",(t,e)=>(e.after??0)-(t.after??0)],["ratio",(t,e)=>(e.ratio??1)-(t.ratio??1)],["margin",(t,e)=>e.
margin-t.margin],["verdict",Pn]]);function Pn(t,e){return Ce.indexOf(t.verdict)-Ce.indexOf(e.verdict)||xt(e)-xt(t)}async function _n(t){let e=ut(t.get("suite"),
t.get("machine")),n=t.has("base-suite")||t.has("base-machine"),o=t.get("base-suite")??e.suite,r=n?ut(o,t.get("base-machine")):e,s=await Promise.all([U(r),U(e)]);
if(y().timelines.length===1&&s[0].runs.length===1){let h=rt("There is only one run","Measure another commit or machine.");return{title:"Compare",content:[G([],"\
Compare"),h]}}let{base:i,head:a}=re(t,...s),c=await se(i,a),u=l("div",{class:"comparison"}),m=()=>u.replaceChildren(fr(Nn(c),i,a));m();let f=Ce.flatMap(h=>{let g=c.
filter(k=>k.verdict===h).length;return g?[[h,`${st(h)} ${C(g,1)}`]]:[]}),d=l("div",{class:"toolbar"},Ht("Search benchmarks",m),W("Verdict","verdict",[["",`All ${C(
c.length,1)}`],...f],t.get("verdict")??""),l("span",{class:"spacer"}),An(()=>Rn(Nn(c),i,a))),p="A ratio above 1 is worse. A difference within the margin is take\
n for noise.",w=ot("Diff between the commits",_(i).commit,_(a));return{title:"Compare",content:[G([],"Compare"),mr(i,a),d,u,l("p",{class:"footnote"},p," ",w)]}}
function mr(t,e){let n=t.timeline.file!==e.timeline.file,o=({suite:i,machine:a})=>({"base-suite":i,"base-machine":a}),r=({suite:i,machine:a})=>({suite:i,machine:a}),
s={...n?{...o(e.timeline),...r(t.timeline)}:{},base:_(e).key,head:_(t).key};return l("div",{class:"panel sides"},l("div",{},In("Base in",t,i=>({...o(i),base:null})),
vt("Base","base",t)),O("⇄",()=>x(s),{id:"swap","aria-label":"Swap base and head"}),l("div",{},In("Head in",e,i=>({...r(i),head:null,base:null})),vt("Head","he\
ad",e)))}function In(t,e,n){let{timelines:o}=y(),r=o.map((a,c)=>[String(c),a.label]),s=String(o.findIndex(a=>a.file===e.timeline.file)),i=a=>x(n(o[Number(a)]));
return o.length>1&&ct(t,r,s,i)}function Nn(t){let{state:e}=S(),[n,o]=[dt(e.get("q")),e.get("verdict")],r=t.filter(s=>(!o||s.verdict===o)&&n(s.benchmark.name.toLowerCase())).
sort(ur.get(e.get("sort")??"")??Pn);return e.has("reverse")?r.reverse():r}function fr(t,e,n){if(t.length===0){let i=l("a",{href:H({q:null,verdict:null})},"Show \
them all");return rt("No benchmark matches",i)}let o=({benchmark:i,after:a})=>{let c=a===null?e:n,u=it("benchmark",c.timeline,i.name,{run:_(c).key});return l("a",
{href:u,title:i.name},i.short)},r=Math.min(lr,$([cr,...t.map(xt)])[1]),s=[{...St("Benchmark","name"),cell:o,style:"wide"},{...St("Base","base"),cell:i=>Y(i,"bef\
ore"),style:"number muted"},{...St("Head","head"),cell:i=>Y(i,"after"),style:"number"},{...St("Ratio","ratio"),cell:yt,style:"number"},{...St("Margin","margin"),
cell:i=>`±${kt(i)}`,style:"number muted margin"},{title:"better · worse",cell:i=>pr(i,r),style:"bars"},{...St("Verdict","verdict"),cell:hr}];return oe("Compar\
ison",s,t)}function St(t,e){let{state:n}=S(),[o,r]=[(n.get("sort")??"verdict")===e,n.has("reverse")],s=()=>x({sort:e,reverse:o&&!r?"1":null}),i=e==="name"===r?"\
descending":"ascending";return{title:O(t,s,{id:ht(`sort ${e}`),class:"plain"}),sorted:o?i:void 0}}function hr({verdict:t,reason:e}){let n=t in Bt?`effect ${t}`:
"muted";return l("span",{class:n},e?`${t}: ${e}`:t)}function pr({ratio:t,margin:e,verdict:n},o){if(t===null)return null;let r=i=>50*Math.max(-1,Math.min(1,Math.
log(i)/o)),s=r(1+e);return E("svg",{class:"bar",viewBox:"-50 0 100 12","aria-hidden":"true"},E("path",{class:"margin",d:`M${-s} 0H${s}V12H${-s}z`}),E("path",{class:n,
d:`M0 3H${r(t)}V9H0z`}))}var dr=.4,Dn="–";function Mt({benchmark:t},e){return Object.hasOwn(t.params,e)?String(t.params[e]):Dn}function Re(t){return[...new Set(t.flatMap(({benchmark:n})=>Object.
keys(n.params)))].map(n=>{let o=[...new Set(t.map(s=>Mt(s,n)))],r=o.every(s=>s!==""&&Number.isFinite(Number(s)));return r?o.sort((s,i)=>Number(s)-Number(i)):o.some(
s=>/^\d/.test(s))&&o.sort(Q),{key:n,label:n.replace(/^arg(\d+)$/,"parameter $1"),values:o,numeric:r}}).filter(n=>n.values.length>1)}function gr(t){let e=(n,o)=>Number(
o.numeric)-Number(n.numeric)||o.values.length-n.values.length;return[...t].sort(e).at(0)}function zn(t,e){let n=Re(t),o=n.find(({key:u})=>u===e)??gr(n);if(!o)return Bn(
t);let r=wr(t,o,n),s=o.values,i=new Map;for(let u of t){let m=r.map(({key:h})=>Mt(u,h)),d=I(m.map((h,g)=>br(r[g],h))).join("")||(r.length>0?"default":"Ratio"),p=m.
join("\0"),w=i.get(p)??{label:d,values:m,cells:s.map(()=>{})};w.cells[s.indexOf(Mt(u,o.key))]=u,i.set(p,w)}let a=[...i.values()].flatMap(u=>u.cells).filter(Boolean).
length,c=o.numeric||e||a>=dr*i.size*s.length;return a<t.length||!c?Bn(t):{across:o,down:r,columns:s,rows:[...i.values()].sort(vr(r))}}function br({key:t,label:e},n){
return n===Dn?"":t===e&&/^([\d.]+|true|false)$/i.test(n)?`${t} ${n}`:n}function wr(t,e,n){let o=i=>new Set(t.map(a=>i.map(({key:c})=>Mt(a,c)).join("\0"))).size,
r=o(n),s=n.filter(i=>i!==e);for(let i of[...s].reverse()){let a=s.filter(c=>c!==i);o([e,...a])===r&&(s=a)}return s}function vr(t){return(e,n)=>t.map(({values:o},r)=>o.
indexOf(e.values[r])-o.indexOf(n.values[r])).find(Boolean)??0}function Bn(t){let e=t.map(n=>({label:n.benchmark.variant||n.benchmark.short,values:[],cells:[n]}));
return{down:[],columns:["Change"],rows:e}}var xr=20,Fn=24,yr=.025,jn="TFLOP/s or TOP/s";function Hn(t){let e=[...t].sort((c,u)=>(c.after??0)-(u.after??0)),{metric:n,unit:o,better:r}=e[Math.floor(e.length/
2)].benchmark,s={name:n,label:st(n),unit:o,better:r},i=new Map;for(let c of e.toReversed().flatMap(({benchmark:u})=>Pt(u))){let u=i.has(c.name)&&i.get(c.name)?.
label!==c.label,m={label:jn,unit:{...c.unit,name:jn}};c.name!==s.name&&i.set(c.name,u?{...c,...m}:c)}return[...[...i.values()].filter(c=>c.name!=="rate"),s,...[
...i.values()].filter(c=>c.name==="rate")]}function Ae({benchmark:t,after:e},n){let o=Pt(t).find(({name:r})=>r===n.name);return o?e?o.amount/e:null:t.unit.base===
n.unit.base?e:null}function Ie({benchmark:t},e){return Pt(t).find(({name:n})=>n===e.name)?.unit??t.unit}function Ne({rows:t,down:e}){let n=e.map(({values:a})=>a.
length),o=n.indexOf(Math.max(...n)),r=t.map(({values:a})=>a.filter((c,u)=>u!==o).join("\0")),s=[...new Set(r)],i=e.length>1&&s.length<=Object.keys(Yt).length;return t.
map(({values:a},c)=>i?ft(e[o].values.indexOf(a[o]),s.indexOf(r[c])):ft(c,Math.floor(c/Ct)))}function Wn(t,e,n,o){let r=t.rows.flatMap(h=>h.cells),s=r.map(h=>h?Ae(
h,n):null),i=Sr(e),a=t.columns.map((h,g)=>i==="even"?g:Number(h)),c=Ne(t),u=t.rows.map((h,g)=>a.map((k,zt)=>g*a.length+zt).filter(k=>s[k]!==null)),m=h=>(s[h]??0)/
n.unit.scale,f=u.map((h,g)=>({type:"scatter",mode:e.numeric?"lines+markers":"markers",hoverinfo:"none",cliponaxis:!1,x:h.map(k=>a[k%a.length]+(e.numeric?0:kr(g,
u.length))),y:h.map(m),customdata:h,line:{color:c[g].colour,dash:c[g].dash,width:1.5},marker:{symbol:c[g].symbol,size:e.numeric?7:9}})),p=!["flops","bandwidth",
"peak"].includes(n.name)&&Un(u.flat().map(m)),w=h=>r[h];return{label:`${n.label} against ${e.label}. The table has the values.`,traces:f,layout:{xaxis:Mr(e,a,i),
yaxis:{...qt(n,p),rangemode:"tozero"},hovermode:"closest",dragmode:!1},preview:u[0].map(h=>[h,m(h)]),describe:h=>[l("p",{},l("strong",{},R(s[h]??0,Ie(w(h),n)))),
l("p",{class:"message"},w(h).benchmark.short)],choose:h=>j(o(w(h)))}}function kr(t,e){return(t-(e-1)/2)*Math.min(.06,.6/e)}function Un(t){let[e,n]=$(t);return e>
0&&n>xr*e}function Sr({values:t,numeric:e}){if(!e)return"even";let n=t.map(Number),[o,r]=$(n),s=Un(n)||n.length>2&&o>0&&r>=4*o,i=s?n.map(Math.log):n,a=yr*(i[i.length-
1]-i[0]);return i.some((u,m)=>m>0&&u-i[m-1]<a)&&n.length<=Fn?"even":s?"log":"linear"}function Mr({label:t,values:e,numeric:n},o,r){let s=e.map(a=>tt(L(a,28))),i=n&&
r==="even"?" (not to scale)":"";return Rt({title:{text:tt(L(t,60)+i),standoff:8},type:r==="log"?"log":"linear",showgrid:n,ticks:"outside",tickcolor:"transparent",
...r==="even"?{range:[-.5,o.length-.5]}:{},...n&&o.length>Fn?{}:{tickvals:o,ticktext:s}})}var $r=1.5;function Vn({across:t,columns:e,rows:n},o,r){let s=u=>u?Or(u,o,r(u)):l("td");if(!t){let u=n.map(({label:m,cells:[f]})=>l("li",{},f&&Gn(f,o,r(f),l("sp\
an",{},m))));return l("ul",{class:"panel heat tiles"},u)}let i=[t.label,...e].map(u=>l("th",{scope:"col"},u)),a=n.map(({label:u,cells:m})=>l("tr",{},l("th",{scope:"\
row"},u),m.map(s))),c=l("table",{},l("thead",{},l("tr",{},i)),l("tbody",{},a));return l("div",{class:"panel heat"},Ee("Change by parameter",c))}function Or(t,e,n){
return l("td",{},Gn(t,e,n))}function Gn(t,e,n,o=null){let{benchmark:r,ratio:s,verdict:i,reason:a}=t,c=Math.min(1,xt(t)/Math.log($r)),u=Ae(t,e),m=`${Y(t,"before")}\
 → ${Y(t,"after")}`,f=`${r.short}
${m}
${a??i}, margin ${kt(t)}`,d=s===null?i:`${yt(t)}${a?"?":""}`;return l("a",{href:n,title:f,class:i,style:`--heat: ${c.toFixed(2)}`},o,l("span",{class:i in Bt?`ef\
fect ${i}`:null},d),l("small",{},u!==null&&R(u,Ie(t,e),3)))}var Tr="A ratio above 1 is worse. Marked ones exceed the noise; “?” is inconclusive.";async function qn(t){let e=Wt(t.get("name")??""),n=Ue(e),o=n.length>0?
n:void 0,r=ut(t.get("suite"),t.get("machine"),o),s=await U(r),i=s.benchmarks.find(g=>g.family===e);if(!i)throw z(e||"This family");let{base:a,head:c}=re(t,s,s),
m=(await se(a,c)).filter(g=>g.benchmark.family===e),f=Re(m),d=m.filter(g=>f.every(({key:k})=>[null,Mt(g,k)].includes(t.get(`only.${k}`)))),p=i.shortFamily,w=[G(
[Zt(s),i.home,P(m.length,"benchmark")],p),l("div",{class:"panel sides"},vt("Base","base",a),l("span",{class:"arrow"},"→"),vt("Head","head",c))];if(d.length===
0){let g=l("a",{href:it("family",s,e)},"Start over");return{title:p,content:[...w,rt("Nothing to show","Neither run measured such a member of this family. Choos\
e other runs. ",g)]}}let h=Lr(t,d,f,c);return{title:p,content:[...w,...h.content],shown:h.shown}}function Lr(t,e,n,o){let r=zn(e,t.get("x")),{across:s}=r,i=Hn(e),
a=i.find(({name:d})=>d===t.get("metric"))??i[0],c=({benchmark:d})=>it("benchmark",o.timeline,d.name,{run:_(o).key}),u=l("div",{class:"chart sweep"}),m=Ne(r),f=r.
rows.length>1&&Kt(r.rows.map((d,p)=>[wt(m[p]),d.label]));return{content:[Er(t,n,s,i,a),s&&l("div",{class:"panel figure"},u,f),l("section",{},et("Change from bas\
e to head",Tr),Vn(r,a,c))],shown:()=>s&&Gt(u,Wn(r,s,a,c))}}function Er(t,e,n,o,r){let s=o.map(({name:u,label:m})=>[u,m]),i=e.map(({key:u,label:m})=>[u,m]),a=e.filter(
u=>u.key!==n?.key).map(({key:u,label:m,values:f})=>{let d=[["","all"],...f.map(w=>[w,w])],p=w=>x({[`only.${u}`]:w||null});return ct(m,d,t.get(`only.${u}`)??"",p)}),
c=u=>x({x:u,[`only.${u}`]:null});return l("div",{class:"toolbar"},o.length>1&&W("Metric","metric",s,r.name),l("span",{class:"spacer"}),a,n&&i.length>1&&ct("Acro\
ss",i,n.key,c))}var Yn={overview:Qe,benchmark:Sn,family:qn,changes:Tn,compare:_n},Cr=150,Kn=0,Pe="",ge;function Zn(){history.scrollRestoration="manual",addEventListener("hashch\
ange",N),addEventListener("click",at,{capture:!0}),addEventListener("pagehide",at),addEventListener("keydown",He),Fe(),qe(Z("last-run")),N()}async function N(){
let t=++Kn,{view:e,state:n}=S(),o=setTimeout(()=>b("main").setAttribute("aria-busy","true"),Cr),r=await(Object.hasOwn(Yn,e)?Yn[e]:Rr)(n).catch(s=>({title:"Not s\
hown",content:[pt(s,"h1")]}));clearTimeout(o),t===Kn&&(b("main").removeAttribute("aria-busy"),Ar(r,e,`${e} ${n.get("name")} ${n.get("commit")}`))}async function Rr(){
throw new D("There is no such view","The link may be cut short or mistyped.")}function Ar(t,e,n){let o=document.activeElement?.id;document.documentElement.dataset.
view=e,document.title=[t.title,y().title].filter(Boolean).join(" · ");for(let r of v("nav [data-view]"))r.ariaCurrent=r.dataset.view===e?"page":null;b("view").
replaceChildren(...K(t.content)),ge=t,t.shown?.(),n===Pe?o&&Z(o)?.focus({preventScroll:!0}):(Pe||history.state)&&_e(),Pe=n}Zn();})();
