PRAGMA application_id = 1398099527;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE run (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO run VALUES('started','2026-12-30T03:46:32Z');
INSERT INTO run VALUES('version','0.1.0');
INSERT INTO run VALUES('cpu','AMD EPYC');
INSERT INTO run VALUES('plan','{"batch":2,"book":[],"book_name":"","contest":null,"entrants":[{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"pick-0","options":[{"name":"Pick","value":"0"}],"program":{"command":["/usr/bin/python3","bot.py"],"dir":"/tmp/stored-run","files":[{"path":"/tmp/stored-run/bot.py","sha256":"e5590359e82d858a3094febf8b72cb76d1b2604aaf8ed4ffdaebd92a3c93cb57"}],"hash":"24410727cd3631d593d4bc8b0ade9c39d0b636115740a82644a65a370e6640e1"}},{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"pick-1","options":[{"name":"Pick","value":"1"}],"program":{"command":["/usr/bin/python3","bot.py"],"dir":"/tmp/stored-run","files":[{"path":"/tmp/stored-run/bot.py","sha256":"e5590359e82d858a3094febf8b72cb76d1b2604aaf8ed4ffdaebd92a3c93cb57"}],"hash":"24410727cd3631d593d4bc8b0ade9c39d0b636115740a82644a65a370e6640e1"}},{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"pick-2","options":[{"name":"Pick","value":"2"}],"program":{"command":["/usr/bin/python3","bot.py"],"dir":"/tmp/stored-run","files":[{"path":"/tmp/stored-run/bot.py","sha256":"e5590359e82d858a3094febf8b72cb76d1b2604aaf8ed4ffdaebd92a3c93cb57"}],"hash":"24410727cd3631d593d4bc8b0ade9c39d0b636115740a82644a65a370e6640e1"}},{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"pick-3","options":[{"name":"Pick","value":"3"}],"program":{"command":["/usr/bin/python3","bot.py"],"dir":"/tmp/stored-run","files":[{"path":"/tmp/stored-run/bot.py","sha256":"e5590359e82d858a3094febf8b72cb76d1b2604aaf8ed4ffdaebd92a3c93cb57"}],"hash":"24410727cd3631d593d4bc8b0ade9c39d0b636115740a82644a65a370e6640e1"}}],"format":"ladder","openings":"random","pairs":2,"rating":{"anchors":{},"first_mover":0.0,"fit_first_mover":false},"retired":[],"rounds":0,"rules":"holes=5,shells=4,opening=alternate,relay=any,capture=both,ending=sweep,series=burn,rounds=1","sandbox":null,"scoring":"game","seed":"ladder","sprt":{"alpha":0.05,"beta":0.05,"elo0":0.0,"elo1":5.0,"max_faults":0,"model":"normalized"},"timing":{"clock":"wall","grace":50,"move_timeout":60000,"ready_timeout":10000},"tuning":{"horizon":0,"parameters":[],"rate":0.0}}');
CREATE TABLE bots (number INTEGER PRIMARY KEY, name TEXT NOT NULL, identity TEXT NOT NULL);
INSERT INTO bots VALUES(0,'pick-0','c06d5eff0ff5455c519cec0d575e072b4b96ca64e069f21fc53c1f83d50ae424');
INSERT INTO bots VALUES(1,'pick-1','0ea0f4c7271ba409a518e82addd2a5d3ec9b71f87a951c5b609b9b3c4e66c8e6');
INSERT INTO bots VALUES(2,'pick-2','be79441e78d7fd37c13c412962840dabf1b5955ca419aa85102b341c2f407f50');
INSERT INTO bots VALUES(3,'pick-3','ee380375fedc7b12b3f5af8506424028fdf276fb6c806f2e61a8be3bde45ab49');
CREATE TABLE decisions (batch INTEGER PRIMARY KEY, decision TEXT NOT NULL);
INSERT INTO decisions VALUES(1,replace('0 1\n2 3','\n',char(10)));
INSERT INTO decisions VALUES(2,replace('0 2\n1 3','\n',char(10)));
INSERT INTO decisions VALUES(3,replace('1 2\n0 3','\n',char(10)));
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
INSERT INTO games VALUES(1,1,1,0,0,1,'1,2,0,4,2/10/3,4,9,1,0/4 n play 1 0','0,0,0,0,0/21/0,0,0,0,0/19 - over 1 0',2,'normal','{"microseconds":[1560,47,86,48,24,42,23,41,22,42],"moves":[2,3,1,2,1,1,1,3,3,5],"sides":"nnsnsnsnsn"}');
INSERT INTO games VALUES(2,1,1,0,1,0,'1,2,0,4,2/10/3,4,9,1,0/4 n play 1 0','0,0,0,0,0/28/0,0,0,0,0/12 - over 1 0',16,'normal','{"microseconds":[22,21,43,22,42,22,522,35,46,41,40,4780,86,39,47],"moves":[1,2,3,2,2,2,4,1,1,3,5,1,2,5,1],"sides":"nnsnsnsnsssnsns"}');
INSERT INTO games VALUES(3,2,1,0,2,3,'1,2,0,4,2/10/3,4,9,1,0/4 n play 1 0','0,0,0,0,0/20/0,0,0,0,0/20 - over 1 0',0,'normal','{"microseconds":[61,82,54,20,23,20,28,21,18,43,19,17,36,17,52,36,43],"moves":[4,5,5,2,4,4,5,5,2,3,4,5,5,2,2,4,5],"sides":"nsnnsnnssnssnnsnn"}');
INSERT INTO games VALUES(4,2,1,0,3,2,'1,2,0,4,2/10/3,4,9,1,0/4 n play 1 0','0,0,0,0,0/19/0,0,0,0,0/21 - over 1 0',-2,'normal','{"microseconds":[19,44,17,40,20,17,35,18,17,17,17,35,17,27,19,35,18],"moves":[3,2,3,5,3,4,4,4,5,2,4,5,2,3,1,5,1],"sides":"nsssnnsnnnnsssnsn"}');
INSERT INTO games VALUES(5,3,2,0,0,2,'1,2,0,4,2/10/3,4,9,1,0/4 n play 1 0','0,0,0,0,0/29/0,0,0,0,0/11 - over 1 0',18,'normal','{"microseconds":[55,71,44,43,42,50,67,26,22,45,23,21,43,22],"moves":[3,2,3,4,5,3,4,1,3,4,1,3,3,5],"sides":"nssssnnssnssns"}');
INSERT INTO games VALUES(6,3,2,0,2,0,'1,2,0,4,2/10/3,4,9,1,0/4 n play 1 0','0,0,0,0,0/17/0,0,0,0,0/23 - over 1 0',-6,'normal','{"microseconds":[22,22,44,23,43,21,44,23,21,47,24,43,22,42,41],"moves":[1,2,4,1,3,1,4,1,3,2,4,3,1,5,1],"sides":"nnsnnnsnnsnsnss"}');
INSERT INTO games VALUES(7,4,2,0,1,3,'1,2,0,4,2/10/3,4,9,1,0/4 n play 1 0','0,0,0,0,0/20/0,0,0,0,0/20 - over 1 0',0,'normal','{"microseconds":[57,73,27,23,52,25,23,46,22,48,61,24,48,23,20],"moves":[4,4,4,5,5,3,5,4,2,3,5,1,1,5,3],"sides":"nsnnsnnsnssnsnn"}');
INSERT INTO games VALUES(8,4,2,0,3,1,'1,2,0,4,2/10/3,4,9,1,0/4 n play 1 0','0,0,0,0,0/21/0,0,0,0,0/19 - over 1 0',2,'normal','{"microseconds":[43,42,22,43,22,48,22,42,22,22,21,44],"moves":[2,3,5,2,2,5,3,4,1,5,3,5],"sides":"nnsnsnsnsssn"}');
INSERT INTO games VALUES(9,5,3,0,1,2,'1,2,0,4,2/10/3,4,9,1,0/4 n play 1 0','0,0,0,0,0/24/0,0,0,0,0/16 - over 1 0',8,'normal','{"microseconds":[34,73,34,28,40,19,29,21,37,21,18,39],"moves":[3,3,2,4,4,5,2,2,2,5,3,5],"sides":"nssnsssnsnnn"}');
INSERT INTO games VALUES(10,5,3,0,2,1,'1,2,0,4,2/10/3,4,9,1,0/4 n play 1 0','0,0,0,0,0/22/0,0,0,0,0/18 - over 1 0',4,'normal','{"microseconds":[38,19,21,19,19,18,19,18,19,20,37,17,35,20],"moves":[2,3,3,4,4,2,4,3,3,5,3,5,2,1],"sides":"nnsnsnsnssnnns"}');
INSERT INTO games VALUES(11,6,3,0,0,3,'1,2,0,4,2/10/3,4,9,1,0/4 n play 1 0','0,0,0,0,0/21/0,0,0,0,0/19 - over 1 0',2,'normal','{"microseconds":[34,69,45,31,21,45,24,42,22,41],"moves":[4,2,1,1,5,1,3,3,1,5],"sides":"nssnnsnsns"}');
INSERT INTO games VALUES(12,6,3,0,3,0,'1,2,0,4,2/10/3,4,9,1,0/4 n play 1 0','0,0,0,0,0/21/0,0,0,0,0/19 - over 1 0',2,'normal','{"microseconds":[41,40,23,42,22,43,22,20,41,24,21,43,22,43,45,44,42,41,47],"moves":[1,2,5,1,3,3,5,1,2,5,1,3,5,1,1,3,5,4,4],"sides":"nnsnsnssnssnssnsssn"}');
COMMIT;
