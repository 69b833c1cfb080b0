PRAGMA application_id = 1398099527;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE run (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO run VALUES('started','2026-12-30T03:46:29Z');
INSERT INTO run VALUES('version','0.1.0');
INSERT INTO run VALUES('cpu','AMD EPYC');
INSERT INTO run VALUES('plan','{"batch":0,"book":[],"book_name":"","contest":null,"entrants":[{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"pick-0","options":[{"name":"Pick","value":"0"}],"program":{"command":["/usr/bin/python3","bot.py"],"dir":"/tmp/stored-run","files":[{"path":"/tmp/stored-run/bot.py","sha256":"e5590359e82d858a3094febf8b72cb76d1b2604aaf8ed4ffdaebd92a3c93cb57"}],"hash":"24410727cd3631d593d4bc8b0ade9c39d0b636115740a82644a65a370e6640e1"}},{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"pick-1","options":[{"name":"Pick","value":"1"}],"program":{"command":["/usr/bin/python3","bot.py"],"dir":"/tmp/stored-run","files":[{"path":"/tmp/stored-run/bot.py","sha256":"e5590359e82d858a3094febf8b72cb76d1b2604aaf8ed4ffdaebd92a3c93cb57"}],"hash":"24410727cd3631d593d4bc8b0ade9c39d0b636115740a82644a65a370e6640e1"}},{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"pick-2","options":[{"name":"Pick","value":"2"}],"program":{"command":["/usr/bin/python3","bot.py"],"dir":"/tmp/stored-run","files":[{"path":"/tmp/stored-run/bot.py","sha256":"e5590359e82d858a3094febf8b72cb76d1b2604aaf8ed4ffdaebd92a3c93cb57"}],"hash":"24410727cd3631d593d4bc8b0ade9c39d0b636115740a82644a65a370e6640e1"}},{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"pick-3","options":[{"name":"Pick","value":"3"}],"program":{"command":["/usr/bin/python3","bot.py"],"dir":"/tmp/stored-run","files":[{"path":"/tmp/stored-run/bot.py","sha256":"e5590359e82d858a3094febf8b72cb76d1b2604aaf8ed4ffdaebd92a3c93cb57"}],"hash":"24410727cd3631d593d4bc8b0ade9c39d0b636115740a82644a65a370e6640e1"}}],"format":"round-robin","openings":"random","pairs":1,"rating":{"anchors":{},"first_mover":0.0,"fit_first_mover":false},"retired":[],"rounds":0,"rules":"holes=5,shells=4,opening=alternate,relay=any,capture=both,ending=sweep,series=burn,rounds=1","sandbox":null,"scoring":"game","seed":"round-robin","sprt":{"alpha":0.05,"beta":0.05,"elo0":0.0,"elo1":5.0,"max_faults":0,"model":"normalized"},"timing":{"clock":"wall","grace":50,"move_timeout":60000,"ready_timeout":10000},"tuning":{"horizon":0,"parameters":[],"rate":0.0}}');
CREATE TABLE bots (number INTEGER PRIMARY KEY, name TEXT NOT NULL, identity TEXT NOT NULL);
INSERT INTO bots VALUES(0,'pick-0','c06d5eff0ff5455c519cec0d575e072b4b96ca64e069f21fc53c1f83d50ae424');
INSERT INTO bots VALUES(1,'pick-1','0ea0f4c7271ba409a518e82addd2a5d3ec9b71f87a951c5b609b9b3c4e66c8e6');
INSERT INTO bots VALUES(2,'pick-2','be79441e78d7fd37c13c412962840dabf1b5955ca419aa85102b341c2f407f50');
INSERT INTO bots VALUES(3,'pick-3','ee380375fedc7b12b3f5af8506424028fdf276fb6c806f2e61a8be3bde45ab49');
CREATE TABLE decisions (batch INTEGER PRIMARY KEY, decision TEXT NOT NULL);
CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        pair INTEGER NOT NULL,
        batch INTEGER NOT NULL,
        opening_repeats INTEGER NOT NULL,
        south INTEGER NOT NULL REFERENCES bots,
        north INTEGER NOT NULL REFERENCES bots,
        start TEXT NOT NULL,
        final TEXT NOT NULL,
        margin INTEGER,
        termination TEXT NOT NULL,
        course TEXT NOT NULL
    );
INSERT INTO games VALUES(1,1,0,0,0,1,'0,9,0,3,5/5/9,1,1,2,0/5 s play 1 0','0,0,0,0,0/17/0,0,0,0,0/23 - over 1 0',-6,'normal','{"microseconds":[109,43,70,24,23,21,39,20,38,18,42,19],"moves":[2,2,1,2,1,5,1,1,1,3,4,3],"sides":"snsnsnsnsssn"}');
INSERT INTO games VALUES(2,1,0,0,1,0,'0,9,0,3,5/5/9,1,1,2,0/5 s play 1 0','0,0,0,0,0/24/0,0,0,0,0/16 - over 1 0',8,'normal','{"microseconds":[41,18,42,20,31,18,38,19,37,19,29,18,36,18,28,19,37],"moves":[4,2,4,4,2,2,1,5,1,2,3,4,1,5,1,5,1],"sides":"sssnssnsnsnsnssns"}');
INSERT INTO games VALUES(3,2,0,0,0,2,'0,9,0,3,5/5/9,1,1,2,0/5 s play 1 0','0,0,0,0,0/15/0,0,0,0,0/25 - over 1 0',-10,'normal','{"microseconds":[246,107,74,32,28,60,29,23,57,51,28],"moves":[2,3,1,1,5,1,5,3,1,3,1],"sides":"snsnnsnnssn"}');
INSERT INTO games VALUES(4,2,0,0,2,0,'0,9,0,3,5/5/9,1,1,2,0/5 s play 1 0','0,0,0,0,0/21/0,0,0,0,0/19 - over 1 0',2,'normal','{"microseconds":[32,56,55,30,83,35,26,98,33,57,27,54,28],"moves":[5,1,3,3,1,5,1,5,4,1,1,3,5],"sides":"snnsnssnsnsns"}');
INSERT INTO games VALUES(5,3,0,0,0,3,'0,9,0,3,5/5/9,1,1,2,0/5 s play 1 0','0,0,0,0,0/19/0,0,0,0,0/21 - over 1 0',-2,'normal','{"microseconds":[77,66,28,48,24,45,23,44,23,21,44,22,21,43,22,43,23],"moves":[2,4,1,5,1,1,1,3,1,3,5,1,2,3,3,1,5],"sides":"snsnsnsnssnssnsns"}');
INSERT INTO games VALUES(6,3,0,0,3,0,'0,9,0,3,5/5/9,1,1,2,0/5 s play 1 0','0,0,0,0,0/13/0,0,0,0,0/27 - over 1 0',-14,'normal','{"microseconds":[44,23,43,65,6652,97,47,39,46,24],"moves":[2,1,4,4,1,2,3,1,5,1],"sides":"snssnssnsn"}');
INSERT INTO games VALUES(7,4,0,0,1,2,'0,9,0,3,5/5/9,1,1,2,0/5 s play 1 0','0,0,0,0,0/22/0,0,0,0,0/18 - over 1 0',4,'normal','{"microseconds":[85,59,82,44,64,80,32,26,23,59,29,25,59,53,110,34],"moves":[4,2,4,4,2,2,4,5,1,5,4,5,4,5,1,1],"sides":"sssnssnnnsnnsssn"}');
INSERT INTO games VALUES(8,4,0,0,2,1,'0,9,0,3,5/5/9,1,1,2,0/5 s play 1 0','0,0,0,0,0/22/0,0,0,0,0/18 - over 1 0',4,'normal','{"microseconds":[53,34,31,25,89,34,62,30,24,64,31,24,23,52,28,48],"moves":[5,2,4,5,4,3,2,5,1,3,4,5,1,4,3,1],"sides":"snssnsnssnsssnsn"}');
INSERT INTO games VALUES(9,5,0,0,1,3,'0,9,0,3,5/5/9,1,1,2,0/5 s play 1 0','0,0,0,0,0/21/0,0,0,0,0/19 - over 1 0',2,'normal','{"microseconds":[67,48,44,29,46,20,19,44,23,19,101,24,66,30],"moves":[4,2,4,5,2,5,2,3,4,2,5,1,1,2],"sides":"sssnsnnsnsnnsn"}');
INSERT INTO games VALUES(10,5,0,0,3,1,'0,9,0,3,5/5/9,1,1,2,0/5 s play 1 0','0,0,0,0,0/29/0,0,0,0,0/11 - over 1 0',18,'normal','{"microseconds":[20,19,21,19,42,21,47,2578,24,56,28,20,18],"moves":[2,2,4,2,5,1,2,5,1,4,3,5,4],"sides":"snsnssnssnsss"}');
INSERT INTO games VALUES(11,6,0,0,2,3,'0,9,0,3,5/5/9,1,1,2,0/5 s play 1 0','0,0,0,0,0/20/0,0,0,0,0/20 - over 1 0',0,'normal','{"microseconds":[115,93,61,63,64,40,61,36,58],"moves":[5,1,3,3,5,3,3,5,3],"sides":"snnsnsnsn"}');
INSERT INTO games VALUES(12,6,0,0,3,2,'0,9,0,3,5/5/9,1,1,2,0/5 s play 1 0','0,0,0,0,0/20/0,0,0,0,0/20 - over 1 0',0,'normal','{"microseconds":[57,33,2718,121,102,58,86,63,36,60,54,40,56,31,55,32,29,27,57,30,27],"moves":[2,3,5,3,1,2,5,1,1,1,2,5,1,1,5,3,5,1,4,3,5],"sides":"snsnssnsnssnsnsnnnsnn"}');
COMMIT;
